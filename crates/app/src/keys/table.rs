use super::{Chord, Command};
use crate::Platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Binding {
    chord: Chord,
    command: Command,
    custom: bool,
}

/// Which key gives which command. The help is made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyTable(Vec<Binding>);

impl Default for KeyTable {
    fn default() -> Self {
        let bindings = Command::ALL.into_iter().flat_map(|command| {
            let chords = command.default_keys().iter().filter_map(|key| Chord::parse(key));
            chords.map(move |chord| Binding { chord, command, custom: false })
        });
        Self(bindings.collect())
    }
}

impl KeyTable {
    /// Replaces a command's keys, and takes them from any command that had them by default.
    /// Fails with a key that the player has already given to another command.
    pub fn rebind(&mut self, command: Command, chords: Vec<Chord>) -> Result<(), Chord> {
        if let Some(taken) = self.0.iter().find(|old| old.custom && chords.contains(&old.chord)) {
            return Err(taken.chord);
        }
        self.0.retain(|old| old.command != command && !chords.contains(&old.chord));
        self.0.extend(chords.into_iter().map(|chord| Binding { chord, command, custom: true }));
        Ok(())
    }

    /// Drops the commands and the keys that a platform does not have.
    pub(crate) fn restrict_to(&mut self, platform: Platform) {
        self.0.retain(|&Binding { chord, command, .. }| {
            platform.offers(command) && !platform.reserves(chord)
        });
    }

    pub fn command(&self, chord: Chord) -> Option<Command> {
        let find = |chord| self.0.iter().find(|binding| binding.chord == chord);
        let chord = chord.folded();
        find(chord).or_else(|| find(Chord { shift: false, ..chord })).map(|found| found.command)
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |binding| binding.command == command).map(|found| found.chord)
    }
}
