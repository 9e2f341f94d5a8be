//! What the program of commit 39f8439 promised to people's files.
//!
//! If this fails, a change has broken them, so mend the program. The fixtures are as that
//! release wrote them, and are never to be regenerated.

mod stored;
