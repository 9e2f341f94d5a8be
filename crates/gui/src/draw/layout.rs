//! Cutting a rectangle into parts.

use eframe::egui::{Rect, Vec2, pos2, vec2};

/// Each method takes a strip off one side, and returns it.
pub trait RectCut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl RectCut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }
}

/// As much of `size` as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(area.center(), size.min(area.size()))
}

pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    (0..count).map(move |index| {
        let corner = pos2(area.left() + pitch * index as f32, area.top());
        Rect::from_min_size(corner, vec2(pitch - gap, area.height()))
    })
}
