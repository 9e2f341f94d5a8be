//! Small pictures made of strokes, so that they are sharp at any scale and need no font.

use std::f32::consts::PI;

use app::protocol;
use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use engine::Direction;

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Bulb,
    Play,
    Stop,
    Menu,
    Plus,
    Minus,
    Arrow(Direction),
    Chevron(Direction),
}

impl From<protocol::Icon> for Icon {
    fn from(icon: protocol::Icon) -> Self {
        match icon {
            protocol::Icon::Undo => Self::Undo,
            protocol::Icon::Redo => Self::Redo,
            protocol::Icon::Bulb => Self::Bulb,
            protocol::Icon::Play => Self::Play,
            protocol::Icon::Stop => Self::Stop,
            protocol::Icon::Menu => Self::Menu,
            protocol::Icon::Plus => Self::Plus,
            protocol::Icon::Minus => Self::Minus,
        }
    }
}

pub fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}

impl Icon {
    pub fn draw(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let width = (side / 9.0).max(1.3);
        for line in self.lines() {
            let points: Vec<_> = line.into_iter().map(|at| centre + at * side / 2.0).collect();
            if matches!(self, Self::Play | Self::Stop) {
                painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
                continue;
            }
            for end in [points[0], points[points.len() - 1]] {
                painter.circle_filled(end, width / 2.0, colour);
            }
            painter.line(points, Stroke::new(width, colour));
        }
    }

    /// In a square from -1 to 1.
    fn lines(self) -> Vec<Vec<Vec2>> {
        let line = |points: &[(f32, f32)]| points.iter().map(Vec2::from).collect::<Vec<_>>();
        let arc = |centre: Vec2, radius: f32, from: f32, to: f32| {
            (0..=16)
                .map(move |i| centre + radius * Vec2::angled(from + (to - from) * i as f32 / 16.0))
        };
        let across = |y| line(&[(-0.8, y), (0.8, y)]);
        let head = |way: Vec2, tip: f32, size: f32| {
            let back = way * (tip - size);
            vec![back + way.rot90() * size, way * tip, back - way.rot90() * size]
        };
        match self {
            Self::Undo => {
                let turn = arc(vec2(0.25, 0.2), 0.56, -PI / 2.0, PI / 2.0);
                vec![
                    line(&[(-0.35, -0.8), (-0.8, -0.36), (-0.35, 0.08)]),
                    [vec2(-0.75, -0.36)]
                        .into_iter()
                        .chain(turn)
                        .chain([vec2(-0.1, 0.76)])
                        .collect(),
                ]
            }
            Self::Redo => {
                let mirrored = |line: Vec<Vec2>| line.iter().map(|at| vec2(-at.x, at.y)).collect();
                Self::Undo.lines().into_iter().map(mirrored).collect()
            }
            Self::Bulb => {
                let glass = arc(vec2(0.0, -0.3), 0.62, 0.72 * PI, 2.28 * PI);
                vec![
                    [vec2(-0.27, 0.5)].into_iter().chain(glass).chain([vec2(0.27, 0.5)]).collect(),
                    line(&[(-0.27, 0.5), (0.27, 0.5)]),
                    line(&[(-0.18, 0.88), (0.18, 0.88)]),
                ]
            }
            Self::Play => vec![line(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)])],
            Self::Stop => vec![line(&[(-0.65, -0.65), (0.65, -0.65), (0.65, 0.65), (-0.65, 0.65)])],
            Self::Menu => vec![across(-0.6), across(0.0), across(0.6)],
            Self::Plus => vec![across(0.0), line(&[(0.0, -0.8), (0.0, 0.8)])],
            Self::Minus => vec![across(0.0)],
            Self::Arrow(way) => {
                let way = heading(way);
                vec![vec![way * -0.8, way * 0.75], head(way, 0.8, 0.65)]
            }
            Self::Chevron(way) => vec![head(heading(way), 0.3, 0.6)],
        }
    }
}
