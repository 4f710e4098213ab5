//! The point of view, and what it can see.

use glam::camera::rh::{proj, view};
use glam::{Affine3A, Mat4, Quat, Vec2, Vec3, Vec4};

/// A perspective camera that looks along its own -Z. A wider picture sees more to the sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub position: Vec3,
    pub rotation: Quat,
    /// From the bottom of the picture to the top, in radians.
    pub fov_y: f32,
    /// Metres to the subject. Shadows are sharpest around there.
    pub focus: f32,
}

impl Camera {
    /// Nothing nearer than this many metres is drawn. There is no far limit.
    pub const NEAR: f32 = 0.15;

    /// A level camera with `target` in the middle of its picture, and in focus.
    pub fn looking_at(position: Vec3, target: Vec3, fov_y: f32) -> Self {
        let forward = (target - position).normalize_or(Vec3::NEG_Z);
        let up = if forward.y.abs() > 0.9999 { Vec3::NEG_Z } else { Vec3::Y };
        let rotation = view::look_to_quat(forward, up).inverse();
        Self { position, rotation, fov_y, focus: position.distance(target) }
    }

    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    pub fn right(&self) -> Vec3 {
        self.rotation * Vec3::X
    }

    pub fn up(&self) -> Vec3 {
        self.rotation * Vec3::Y
    }

    /// Where a point falls in a picture `aspect` times as wide as high: (0, 0) is the top left corner
    /// and (1, 1) the bottom right. `None` if it is behind the camera.
    pub fn project(&self, point: Vec3, aspect: f32) -> Option<Vec2> {
        let clip = self.view_projection(aspect) * point.extend(1.0);
        (clip.w > Self::NEAR).then(|| Vec2::new(clip.x, -clip.y) / clip.w * 0.5 + 0.5)
    }

    /// Depth runs from 1 at the near plane to 0 at infinity, which suits floating point.
    pub(crate) fn view_projection(&self, aspect: f32) -> Mat4 {
        let view = Mat4::from_quat(self.rotation.inverse()) * Mat4::from_translation(-self.position);
        proj::directx::perspective_infinite_reverse(self.fov_y, aspect, Self::NEAR) * view
    }

    /// How many times larger than with an ordinary lens it shows things; at least 1.
    pub fn zoom(&self) -> f32 {
        const ORDINARY_FOV: f32 = 50_f32.to_radians();
        ((ORDINARY_FOV / 2.0).tan() / (self.fov_y / 2.0).tan()).max(1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sphere {
    pub(crate) centre: Vec3,
    pub(crate) radius: f32,
}

impl Sphere {
    pub(crate) fn transformed(self, transform: &Affine3A) -> Self {
        let axes = transform.matrix3;
        let stretch = axes.x_axis.length().max(axes.y_axis.length()).max(axes.z_axis.length());
        Self { centre: transform.transform_point3(self.centre), radius: self.radius * stretch }
    }

    /// The smallest sphere around both.
    pub(crate) fn union(self, other: Self) -> Self {
        let apart = self.centre.distance(other.centre);
        if apart + other.radius <= self.radius {
            return self;
        }
        if apart + self.radius <= other.radius {
            return other;
        }
        let radius = (apart + self.radius + other.radius) / 2.0;
        Self { centre: self.centre.lerp(other.centre, (radius - self.radius) / apart), radius }
    }

    /// Metres from a point to the surface; 0 inside.
    pub(crate) fn distance(self, point: Vec3) -> f32 {
        (self.centre.distance(point) - self.radius).max(0.0)
    }
}

/// The space that a projection shows.
pub(crate) struct Frustum {
    /// The four sides and then the two ends, each as its planes' x, y, z and w, to test four at once.
    planes: [Mat4; 2],
}

impl Frustum {
    /// The planes are sums of the matrix's rows (Gribb and Hartmann).
    pub(crate) fn new(view_projection: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view_projection.row(row));
        // An infinitely far plane has no normal, and so rejects nothing.
        let unit = |plane: Vec4| plane / plane.truncate().length().max(f32::EPSILON);
        let planes = [[w + x, w - x, w + y, w - y], [w - z, z, z, z]].map(|planes| planes.map(unit));
        Self { planes: planes.map(|[a, b, c, d]| Mat4::from_cols(a, b, c, d).transpose()) }
    }

    #[inline]
    pub(crate) fn touches(&self, sphere: Sphere) -> bool {
        let centre = sphere.centre.extend(1.0);
        (self.planes[0] * centre).min(self.planes[1] * centre).cmpge(Vec4::splat(-sphere.radius)).all()
    }
}
