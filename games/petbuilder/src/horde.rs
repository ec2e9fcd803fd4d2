//! Stores every enemy, in one crowd for each size, and finds the enemies that an attack hits.

use crate::crowd::{Crowd, Member};
use crate::rows::{BASIC_ENEMY, Kind, Size};
use crate::tuning::Tuning;
use quintet_core::geometry::Track;
use quintet_core::{Least, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// The highest speed that knockback can give an enemy, in units a second.
const MAX_KNOCKBACK_SPEED: f32 = 70.0;

/// An enemy's state, except for its position and velocity, which its crowd stores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Hit points. At 0 the enemy is dead, and it is removed before the tick ends.
    pub health: f32,
    /// How fast it wants to move towards the player now.
    pub speed: f32,
    /// Its class.
    pub kind: Kind,
    /// A random number that varies its sprite and the timing of its attacks.
    pub variant: u8,
    /// Ticks until its wind-up ends and it attacks, or 0 if it is not winding up.
    pub windup_ticks: u16,
}

impl Default for Enemy {
    fn default() -> Self {
        Self { health: 1.0, speed: 0.0, kind: BASIC_ENEMY, variant: 0, windup_ticks: 0 }
    }
}

impl Member for Enemy {
    #[inline]
    fn speed(&self) -> f32 {
        self.speed
    }
}

/// An enemy's crowd and its index there. Crowds are sorted on every tick, so an id is valid for only one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EnemyId {
    size: Size,
    member: usize,
}

/// Where a bullet's path meets an enemy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PathHit {
    /// How far along the path the enemy is, from 0 to 1.
    pub fraction: f32,
    pub enemy: EnemyId,
}

/// Every enemy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Horde {
    /// One crowd for each size, in the order of [`Size::ALL`].
    pub crowds: [Crowd<Enemy>; Size::ALL.len()],
    /// The enemies that died in this tick.
    #[serde(skip)]
    dead: Vec<EnemyId>,
}

impl Horde {
    /// The area that enemies and bullets stay in: the arena, and one more arena of fog on every side.
    pub(crate) fn bounds(arena: Vec2) -> Rect {
        Rect::sized(arena).grown_by(arena)
    }

    pub(crate) fn new(tuning: &Tuning, arena: Vec2) -> Self {
        let crowds = tuning.crowd.radii.map(|radius| Crowd::new(radius, Self::bounds(arena)));
        Self { crowds, dead: Vec::new() }
    }

    /// The enemies of one size.
    #[inline]
    pub fn crowd(&self, size: Size) -> &Crowd<Enemy> {
        &self.crowds[size as usize]
    }

    #[inline]
    pub(crate) fn crowd_mut(&mut self, size: Size) -> &mut Crowd<Enemy> {
        &mut self.crowds[size as usize]
    }

    /// The number of enemies.
    pub fn count(&self) -> usize {
        self.crowds.iter().map(|crowd| crowd.members().len()).sum()
    }

    #[inline]
    pub(crate) fn enemy(&self, id: EnemyId) -> &Enemy {
        &self.crowd(id.size).members()[id.member]
    }

    #[inline]
    pub(crate) fn position(&self, id: EnemyId) -> Vec2 {
        self.crowd(id.size).position(id.member)
    }

    /// The living enemies that overlap a circle.
    pub(crate) fn touching(&self, center: Vec2, radius: f32) -> impl Iterator<Item = EnemyId> {
        let ids = Size::ALL.into_iter().flat_map(move |size| {
            self.crowd(size).touching(center, radius).map(move |member| EnemyId { size, member })
        });
        ids.filter(move |&id| self.enemy(id).health > 0.0)
    }

    /// The first living enemy on a bullet's path.
    pub(crate) fn first_hit(&self, path: Track) -> Option<PathHit> {
        let sizes = Size::ALL.into_iter().filter(|&size| !self.crowd(size).members().is_empty());
        let hits = sizes.filter_map(|size| {
            let (fraction, member) = self.crowd(size).first_hit(path.before, path.now, |enemy| enemy.health > 0.0)?;
            Some(PathHit { fraction, enemy: EnemyId { size, member } })
        });
        hits.least(|hit| hit.fraction)
    }

    /// Damages a living enemy, and knocks it back. A larger enemy takes less knockback.
    pub(crate) fn damage(&mut self, id: EnemyId, damage: f32, knockback: Vec2) {
        let knockback_factor: f32 = match id.size {
            Size::Common => 1.0,
            Size::Brute => 0.2,
            Size::Boss => 0.0,
        };
        let crowd = self.crowd_mut(id.size);
        let old_velocity = crowd.velocity(id.member);
        let new_velocity = (old_velocity + knockback * knockback_factor).clamp_length_max(MAX_KNOCKBACK_SPEED);
        crowd.add_velocity(id.member, new_velocity - old_velocity);
        let enemy = &mut crowd.members_mut()[id.member];
        enemy.health -= damage;
        if enemy.health <= 0.0 {
            self.dead.push(id);
        }
    }

    /// Damages every enemy in a circle, and knocks it away from the centre. Returns whether any enemy was hit.
    pub(crate) fn damage_area(&mut self, center: Vec2, radius: f32, damage: f32, knockback: f32) -> bool {
        self.damage_area_if(center, radius, damage, knockback, |_| true)
    }

    /// The same, for only the kinds of enemy that `reaches` accepts.
    pub(crate) fn damage_area_if(
        &mut self,
        center: Vec2,
        radius: f32,
        damage: f32,
        knockback: f32,
        reaches: impl Fn(Kind) -> bool,
    ) -> bool {
        let mut any_hit = false;
        for size in Size::ALL {
            let reach = radius + self.crowd(size).radius();
            let area = Rect::around(center, Vec2::splat(2.0 * reach));
            // An iterator over the runs would borrow the crowd that is being changed, so each run is looked up alone.
            for row in 0.. {
                let Some(run) = self.crowd(size).runs(area).nth(row) else { break };
                for member in run {
                    let id = EnemyId { size, member };
                    let (direction, distance) = (self.position(id) - center).normalize_and_length();
                    if distance < reach && self.enemy(id).health > 0.0 && reaches(self.enemy(id).kind) {
                        self.damage(id, damage, direction * knockback);
                        any_hit = true;
                    }
                }
            }
        }
        any_hit
    }

    /// Prepares for [`remove_next_dead`](Self::remove_next_dead). A removal moves the crowd's last member, so the dead
    /// must be removed from the highest index down to keep the other ids valid.
    pub(crate) fn sort_dead(&mut self) {
        self.dead.sort_unstable();
    }

    /// Removes one enemy that died in this tick, and returns its kind and position.
    pub(crate) fn remove_next_dead(&mut self) -> Option<(Kind, Vec2)> {
        let id = self.dead.pop()?;
        let kind = self.enemy(id).kind;
        let position = self.position(id);
        self.crowd_mut(id.size).remove(id.member);
        Some((kind, position))
    }
}
