use super::{Chord, MoveKeys};

/// A command, as the settings file knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindable {
    pub name: &'static str,
    pub default_keys: &'static [&'static str],
}

/// The keys that the player has chosen, by the name of their command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(Vec<(&'static str, Vec<Chord>)>);

impl Bindings {
    /// Replaces a command's keys, and takes them from any command that had them by default.
    /// Fails with a key that the player has already given to another command.
    pub(crate) fn rebind(&mut self, name: &'static str, chords: Vec<Chord>) -> Result<(), Chord> {
        if let Some(&taken) = chords.iter().find(|&&chord| self.is_custom(chord)) {
            return Err(taken);
        }
        self.0.push((name, chords));
        Ok(())
    }

    /// A command's keys: the player's own, or else the defaults that no other command has taken.
    pub fn keys(&self, command: Bindable, move_keys: MoveKeys) -> Vec<Chord> {
        match self.0.iter().find(|(name, _)| *name == command.name) {
            Some((_, custom)) => custom.clone(),
            None => {
                let defaults = command.default_keys.iter().filter_map(|key| Chord::parse(key));
                let defaults = defaults.filter_map(|chord| move_keys.remap(chord));
                defaults.filter(|&chord| !self.is_custom(chord)).collect()
            }
        }
    }

    pub(crate) fn custom(&self) -> impl Iterator<Item = &(&'static str, Vec<Chord>)> {
        self.0.iter()
    }

    fn is_custom(&self, chord: Chord) -> bool {
        self.0.iter().any(|(_, chords)| chords.contains(&chord))
    }
}
