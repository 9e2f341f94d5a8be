//! Small pictures made of strokes, so that they are sharp at any scale and need no font.

use std::f32::consts::PI;

use app::protocol::{self, Icon::*};
use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};
use engine::Direction;

use super::context::DrawCtx;

#[derive(Clone, Copy)]
pub enum Icon {
    Of(protocol::Icon),
    Arrow(Direction),
    Chevron(Direction),
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}

impl Icon {
    pub fn draw(self, cx: &DrawCtx<'_>, centre: Pos2, side: f32, colour: Color32) {
        let (painter, width) = (cx.painter(), (side / 9.0).max(1.3));
        for line in self.lines() {
            let points: Vec<_> = line.into_iter().map(|at| centre + at * side / 2.0).collect();
            if matches!(self, Self::Of(Play | Stop)) {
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
        let horizontal = |y| line(&[(-0.8, y), (0.8, y)]);
        let head = |direction: Vec2, tip: f32, size: f32| {
            let back = direction * (tip - size);
            vec![back + direction.rot90() * size, direction * tip, back - direction.rot90() * size]
        };
        let cross = |x: f32, arm: f32| [arm, -arm].map(|y| line(&[(x - arm, -y), (x + arm, y)]));
        let square = |centre: Vec2, half: f32| {
            let corners =
                [(0.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, -1.0)];
            line(&corners).into_iter().map(|corner| centre + corner * half).collect::<Vec<_>>()
        };
        let cone = || {
            let top = line(&[(0.0, -0.72), (-0.48, -0.3), (-0.9, -0.3)]);
            let bottom = top.iter().rev().map(|at| vec2(at.x, -at.y));
            top.iter().copied().chain(bottom).chain([top[0]]).collect::<Vec<_>>()
        };
        match self {
            Self::Of(Undo) => {
                let turn = arc(vec2(0.25, 0.2), 0.56, -PI / 2.0, PI / 2.0);
                let shaft = [vec2(-0.75, -0.36)].into_iter().chain(turn).chain([vec2(-0.1, 0.76)]);
                vec![line(&[(-0.35, -0.8), (-0.8, -0.36), (-0.35, 0.08)]), shaft.collect()]
            }
            Self::Of(Redo) => {
                let mirrored = |line: Vec<Vec2>| line.iter().map(|at| vec2(-at.x, at.y)).collect();
                Self::Of(Undo).lines().into_iter().map(mirrored).collect()
            }
            Self::Of(Bulb) => {
                let glass = arc(vec2(0.0, -0.3), 0.62, 0.72 * PI, 2.28 * PI);
                vec![
                    [vec2(-0.27, 0.5)].into_iter().chain(glass).chain([vec2(0.27, 0.5)]).collect(),
                    line(&[(-0.27, 0.5), (0.27, 0.5)]),
                    line(&[(-0.18, 0.88), (0.18, 0.88)]),
                ]
            }
            Self::Of(Play) => vec![line(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)])],
            Self::Of(Stop) => vec![line(&[(-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6)])],
            Self::Of(Previous) => Self::Chevron(Direction::Left).lines(),
            Self::Of(Next) => Self::Chevron(Direction::Right).lines(),
            Self::Of(Menu) => vec![horizontal(-0.6), horizontal(0.0), horizontal(0.6)],
            Self::Of(Plus) => vec![horizontal(0.0), line(&[(0.0, -0.8), (0.0, 0.8)])],
            Self::Of(Minus) => vec![horizontal(0.0)],
            Self::Of(Close) => cross(0.0, 0.6).into(),
            Self::Of(Speaker) => {
                let wave = |radius| arc(Vec2::ZERO, radius, -0.24 * PI, 0.24 * PI).collect();
                vec![cone(), wave(0.52), wave(0.95)]
            }
            Self::Of(Muted) => [cone()].into_iter().chain(cross(0.7, 0.28)).collect(),
            Self::Of(Calendar) => {
                let ring = |x| line(&[(x, -0.95), (x, -0.6)]);
                vec![square(vec2(0.0, 0.1), 0.78), horizontal(-0.2), ring(-0.4), ring(0.4)]
            }
            Self::Of(Tiles) => [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)]
                .map(|at| square(at.into(), 0.3))
                .into(),
            Self::Of(Sliders) => {
                let slider =
                    |(x, y): (f32, f32)| [horizontal(y), line(&[(x, y - 0.22), (x, y + 0.22)])];
                [(-0.35, -0.62), (0.4, 0.0), (-0.1, 0.62)].into_iter().flat_map(slider).collect()
            }
            Self::Of(Question) => {
                let hook = arc(vec2(0.0, -0.4), 0.45, PI, 2.38 * PI)
                    .chain([vec2(0.0, 0.15), vec2(0.0, 0.35)]);
                vec![hook.collect(), line(&[(0.0, 0.8), (0.0, 0.84)])]
            }
            Self::Of(Bricks) => {
                let joint = |x, y: f32| line(&[(x, y - 0.26), (x, y + 0.26)]);
                let joints = [joint(0.25, -0.53), joint(-0.25, 0.0), joint(0.25, 0.53)];
                [square(Vec2::ZERO, 0.8), horizontal(-0.27), horizontal(0.27)]
                    .into_iter()
                    .chain(joints)
                    .collect()
            }
            Self::Of(Stopwatch) => {
                let dial = arc(vec2(0.0, 0.18), 0.72, 0.0, 2.0 * PI).collect();
                vec![
                    dial,
                    line(&[(-0.25, -0.9), (0.25, -0.9)]),
                    line(&[(0.0, 0.18), (0.25, -0.15)]),
                ]
            }
            Self::Of(Horns) => {
                let chin = arc(vec2(0.0, 0.12), 0.75, 0.0, PI);
                let horns = line(&[
                    (-0.75, -0.85),
                    (-0.3, -0.45),
                    (0.3, -0.45),
                    (0.75, -0.85),
                    (0.75, 0.12),
                ]);
                let eye = |x: f32| line(&[(x, 0.0), (x / 2.0, 0.2)]);
                vec![chin.chain(horns).collect(), eye(-0.4), eye(0.4)]
            }
            Self::Arrow(direction) => {
                let direction = unit_vector(direction);
                vec![vec![direction * -0.8, direction * 0.75], head(direction, 0.8, 0.65)]
            }
            Self::Chevron(direction) => vec![head(unit_vector(direction), 0.3, 0.6)],
        }
    }
}
