//! Block characters for large tiles, and for the clock.

pub const HEIGHT: i32 = 5;
const WIDTH: i32 = 3;

const CHARACTERS: &str = "0123456789KMGT:";
const SHAPES: [&str; HEIGHT as usize] = [
    "### .#. ### ### #.# ### ### ### ### ### #.# #.# ### ### ...",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# ### #.. .#. .#.",
    "#.# .#. ### ### ### ### ### ..# ### ### ##. ### #.# .#. ...",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.# .#. .#.",
    "### ### ### ### ..# ### ### ..# ### ### #.# #.# ### .#. ...",
];

/// The pixels across `count` characters.
pub fn width(count: usize) -> i32 {
    count as i32 * (WIDTH + 1) - 1
}

/// How many characters fit across `width` pixels.
pub fn count(width: i32) -> usize {
    ((width + 1) / (WIDTH + 1)) as usize
}

/// The x and y of each inked pixel of a tile's label.
pub fn pixels(label: &str) -> impl Iterator<Item = (i32, i32)> {
    let shapes = label.chars().filter_map(|c| CHARACTERS.find(c));
    (0..).step_by(WIDTH as usize + 1).zip(shapes).flat_map(|(left, shape)| {
        let inked = move |&(x, y): &(i32, i32)| {
            SHAPES[y as usize].as_bytes()[shape * (WIDTH as usize + 1) + x as usize] == b'#'
        };
        let all = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        all.filter(inked).map(move |(x, y)| (left + x, y))
    })
}
