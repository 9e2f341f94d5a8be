//! The real window on a display of its own. It needs Debian with Xvfb, openbox, xcompmgr, xdotool,
//! xprop, Weston and PulseAudio, and `game2048` built beside it:
//!
//!     cargo test --workspace --test window -- --ignored

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const WINDOW: &str = env!("CARGO_BIN_EXE_game2048-gui");

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    data: TempDir,
    /// The X server is last, so that it is stopped last.
    programs: Vec<KillOnDrop>,
}

fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    for _ in 0..600 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("timed out waiting until {what}");
}

impl Desktop {
    fn start() -> Self {
        let args =
            ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            KillOnDrop(Command::new("Xvfb").args(args).stdout(Stdio::piped()).spawn().unwrap());
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let data = tempfile::tempdir().unwrap();
        let mut desktop = Self { display: format!(":{number}"), data, programs: vec![server] };
        for program in ["openbox", "xcompmgr"] {
            desktop.programs.insert(0, KillOnDrop(desktop.command(program, "").spawn().unwrap()));
        }
        eventually("openbox runs", || {
            desktop.output("xprop", "-root _NET_SUPPORTING_WM_CHECK").contains("0x")
        });
        desktop
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split_whitespace());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("GAME2048_DATA_DIR", self.data.path());
        command.env("PULSE_SERVER", format!("unix:{}/pulse", self.data.path().display()));
        command
    }

    fn output(&self, program: &str, args: &str) -> String {
        String::from_utf8(self.command(program, args).output().unwrap().stdout).unwrap()
    }

    fn terminal_game(&self, args: &str, input: &str) -> Value {
        let program = Path::new(WINDOW).with_file_name("game2048");
        let mut command = self.command(program.to_str().unwrap(), args);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap_or_default()
    }

    fn expect_game(&self, moves: &str) {
        let expected = self.terminal_game(&format!("run --seed 42 --json --moves {moves}"), "");
        assert!(expected["replay"].is_string());
        eventually(moves, || {
            self.terminal_game("games --json", "")["replay"] == expected["replay"]
        });
    }

    /// Returns the process, and its X11 window id.
    fn open_window(&self) -> (KillOnDrop, String) {
        let window = KillOnDrop(self.command(WINDOW, "").spawn().unwrap());
        let mut id = String::new();
        eventually("the window has the focus", || {
            id = self.output("xdotool", "getactivewindow").trim().into();
            !id.is_empty()
                && self.output("xdotool", &format!("getwindowname {id}")).trim() == "2048"
        });
        (window, id)
    }

    fn quit(&self, mut window: KillOnDrop) {
        self.output("xdotool", "key Escape");
        eventually("Esc quits", || {
            window.0.try_wait().unwrap().is_some_and(|status| status.success())
        });
    }
}

#[test]
#[ignore = "needs an X server and its tools"]
fn a_game_from_the_terminal_continues_in_a_real_window() {
    let desktop = Desktop::start();
    desktop.terminal_game("--plain --seed 42", "LDR\n");
    let (window, id) = desktop.open_window();
    let xdotool = |args: &str| desktop.output("xdotool", args);
    xdotool("key Up a s Right z");
    desktop.expect_game("LDRULD");
    for (x, y) in [(380, 350), (230, 200)] {
        let drag = format!("mousemove --window {id} {x} {y} sleep 0.1 mouseup 1 sleep 0.1");
        xdotool(&format!("mousemove --window {id} 230 350 sleep 0.1 mousedown 1 sleep 0.1 {drag}"));
    }
    desktop.expect_game("LDRULDRU");

    let has = |property: &str, value: &str| {
        desktop.output("xprop", &format!("-id {id} {property}")).contains(value)
    };
    for (key, property, value) in [
        ("F2", "_NET_WM_STATE", "_NET_WM_STATE_ABOVE"),
        ("F3", "_NET_FRAME_EXTENTS", "0, 0, 0, 0"),
        ("F4", "_NET_WM_STATE", "_NET_WM_STATE_SKIP_TASKBAR"),
    ] {
        for wanted in [true, false] {
            assert_ne!(has(property, value), wanted, "{key}");
            xdotool(&format!("key {key}"));
            eventually(&format!("{value} is {wanted}"), || has(property, value) == wanted);
        }
    }
    let percent_opaque = || {
        let property = desktop.output("xprop", &format!("-id {id} _NET_WM_WINDOW_OPACITY"));
        let value: f64 = property.rsplit(' ').next()?.trim().parse().ok()?;
        Some((100.0 * value / f64::from(u32::MAX)).round() as u32)
    };
    for (keys, percent) in
        [("shift+Up ".into(), 90), ("shift+Up ".repeat(12), 20), ("shift+Down ".repeat(3), 50)]
    {
        xdotool(&format!("key {keys}"));
        eventually(&format!("it is {percent}% opaque"), || percent_opaque() == Some(percent));
    }
    xdotool("key F6");
    eventually("there is a screenshot", || desktop.data.path().join("screenshots").exists());

    let geometry = |id: &str| xdotool(&format!("getwindowgeometry {id}")).replace(id, "");
    xdotool(&format!("windowsize --sync {id} 300 400 windowmove --sync {id} 70 90 sleep 0.5"));
    let place = geometry(&id);
    desktop.quit(window);
    desktop.expect_game("LDRULDRU");

    let (window, id) = desktop.open_window();
    eventually(&format!("it is back at {place}"), || geometry(&id) == place);
    xdotool("key Left");
    desktop.quit(window);
    desktop.expect_game("LDRULDRUL");
}

/// Runs the window until it has drawn, and checks the .deb against the libraries that it loaded.
fn expect_known_libraries(mut window: Command, data: &Path, has_drawn: impl Fn(&str) -> bool) {
    let log = data.join("log");
    window.env("LD_DEBUG", "files").stderr(File::create(&log).unwrap());
    let _window = KillOnDrop(window.spawn().unwrap());
    let read = || String::from_utf8_lossy(&fs::read(&log).unwrap()).into_owned();
    eventually("the window has drawn", || has_drawn(&read()));
    let (log, control) = (read(), include_str!("../../../packaging/debian/control"));
    let loads =
        log.lines().filter(|line| line.contains(&format!("dynamically loaded by {WINDOW}")));
    let libraries: Vec<_> =
        loads.filter_map(|line| line.split(['=', ' ']).find(|it| it.contains(".so."))).collect();
    // It tries some names that no package has.
    let package_of = |library| {
        let owner =
            Command::new("dpkg").args(["--search", &format!("*/{library}")]).output().ok()?;
        Some(str::from_utf8(&owner.stdout).ok()?.split_once(':')?.0.to_owned())
    };
    let packages: Vec<_> = libraries.into_iter().filter_map(package_of).collect();
    let is_named = |package: &String| control.split([' ', ',', '\n']).any(|it| it == package);
    assert!(packages.len() > 2 && packages.iter().all(is_named), "{packages:?}");
}

#[test]
#[ignore = "needs an X server, Weston and dpkg"]
fn the_window_draws_on_x11_and_wayland_with_libraries_that_the_package_names() {
    let desktop = Desktop::start();
    let data = desktop.data.path();
    expect_known_libraries(desktop.command(WINDOW, ""), data, |_| {
        !desktop.output("xdotool", "search --onlyvisible --name 2048").is_empty()
    });

    let on_wayland = |program, args| {
        let mut command = desktop.command(program, args);
        command.env_remove("DISPLAY").env("XDG_RUNTIME_DIR", data);
        command
    };
    let args = "--backend=headless-backend.so --socket=screen --no-config --shell=kiosk-shell.so";
    let _weston = KillOnDrop(on_wayland("weston", args).stderr(Stdio::null()).spawn().unwrap());
    eventually("Weston listens", || data.join("screen").exists());
    let mut window = on_wayland(WINDOW, "");
    window.env("WAYLAND_DISPLAY", "screen").env("WAYLAND_DEBUG", "client");
    expect_known_libraries(window, data, |log| log.contains(".attach(wl_buffer"));
}

#[test]
#[ignore = "needs an X server and PulseAudio"]
fn a_move_plays_a_sound() {
    let desktop = Desktop::start();
    let (socket, recording) =
        (desktop.data.path().join("pulse"), desktop.data.path().join("heard"));
    let mut server = desktop.command("pulseaudio", "-n --exit-idle-time=-1 -L module-null-sink -L");
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    server
        .env("HOME", desktop.data.path())
        .env("XDG_RUNTIME_DIR", desktop.data.path().join("server"));
    fs::create_dir(desktop.data.path().join("server")).unwrap();
    let _server = KillOnDrop(server.stderr(Stdio::null()).spawn().unwrap());
    eventually("PulseAudio listens", || socket.exists());
    let mut recorder = desktop.command("parec", "--latency-msec=20 --device=null.monitor");
    let _recorder = KillOnDrop(recorder.stdout(File::create(&recording).unwrap()).spawn().unwrap());
    eventually("it is recorded", || !fs::read(&recording).unwrap().is_empty());
    let is_silent = || fs::read(&recording).unwrap().iter().all(|&byte| byte == 0);

    let (window, _) = desktop.open_window();
    assert!(is_silent());
    desktop.output("xdotool", "key Left Down");
    eventually("there is a sound", || !is_silent());
    desktop.quit(window);
}

#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let data = tempfile::tempdir().unwrap();
    let output =
        Command::new(WINDOW).env_clear().env("GAME2048_DATA_DIR", data.path()).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("plays in the terminal"));
    assert_eq!(output.status.code(), Some(1));
}
