//! Icons are drawn from their paths, so they are sharp at any scale and need no font.

use app::protocol::Icon;
use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2};
use engine::Direction;
use kurbo::{BezPath, PathEl};

use super::context::DrawCtx;

pub fn unit_vector(direction: Direction) -> Vec2 {
    [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT][direction as usize]
}

impl DrawCtx<'_> {
    pub fn icon(&self, icon: Icon, centre: Pos2, side: f32, colour: Color32) {
        self.turned_icon(icon, Direction::Right, centre, side, colour);
    }

    /// Turns an icon that points right so that it points `to`.
    pub fn turned_icon(&self, icon: Icon, to: Direction, centre: Pos2, side: f32, colour: Color32) {
        let (along, stroke) =
            (unit_vector(to) * side / 21.0, Stroke::new((side / 9.0).max(1.3), colour));
        let place = |at: kurbo::Point| {
            centre + along * (at.x as f32 - 12.0) - along.rot90() * (at.y as f32 - 12.0)
        };
        let mut lines: Vec<Vec<Pos2>> = Vec::new();
        kurbo::flatten(BezPath::from_svg(icon.0).unwrap_or_default(), 0.05, |step| {
            match (step, lines.last_mut()) {
                (PathEl::MoveTo(at), _) => lines.push(vec![place(at)]),
                (PathEl::LineTo(at), Some(line)) => line.push(place(at)),
                (_, line) => line.into_iter().for_each(|line| line.push(line[0])),
            }
        });
        for line in lines {
            // Segment by segment, with a dot for each joint, since egui has no round joins.
            for ends in line.windows(2) {
                self.painter().line_segment([ends[0], ends[1]], stroke);
            }
            line.iter()
                .for_each(|&at| _ = self.painter().circle_filled(at, stroke.width / 2.0, colour));
            if icon.is_filled() {
                self.painter().add(Shape::convex_polygon(line[1..].to_vec(), colour, Stroke::NONE));
            }
        }
    }
}
