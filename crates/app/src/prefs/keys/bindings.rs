use super::{Chord, Cluster};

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
        if let Some(&taken) = chords.iter().find(|&&chord| self.is_chosen(chord)) {
            return Err(taken);
        }
        self.0.push((name, chords));
        Ok(())
    }

    /// The keys that are in force for a command.
    pub fn keys(&self, command: Bindable, cluster: Cluster) -> Vec<Chord> {
        match self.0.iter().find(|(name, _)| *name == command.name) {
            Some((_, chosen)) => chosen.clone(),
            None => {
                let defaults =
                    command.default_keys.iter().filter_map(|key| cluster.adapt(Chord::parse(key)?));
                defaults.filter(|&chord| !self.is_chosen(chord)).collect()
            }
        }
    }

    pub(crate) fn chosen(&self) -> impl Iterator<Item = &(&'static str, Vec<Chord>)> {
        self.0.iter()
    }

    fn is_chosen(&self, chord: Chord) -> bool {
        self.0.iter().any(|(_, chords)| chords.contains(&chord))
    }
}
