//! The fast paths, held to plain ones.

use crate::rows::*;
use crate::{Run, mode};
use quintet_core::geometry::{Track, circle_hit_by};
use quintet_core::{IVec2, Input, Rect, Rng, Vec2, game, vec2};
use quintet_petbuilder::crowd::{Crowd, MAX_IN_A_CELL, Overlap};
use quintet_petbuilder::field::{EXACT_UP_TO, Field};
use quintet_petbuilder::{Bullet, Enemy, FIRE};

fn crowd_at(radius: f32, places: impl Iterator<Item = Vec2>) -> Crowd<Enemy> {
    let mut crowd = Crowd::new(radius, Rect::around(Vec2::ZERO, Vec2::splat(600.0)));
    for at in places {
        crowd.add(at, Enemy::default());
    }
    crowd.advance();
    crowd
}

/// Crowds from sparse to as dense as is promised to be exact, some on a grid that makes members coincide.
fn random_crowds() -> impl Iterator<Item = (Crowd<Enemy>, Rng)> {
    (0..80).map(|seed| {
        let mut rng = Rng::new(seed);
        let radius = rng.between(1.0, 3.0);
        let count = rng.below(300);
        let reach = rng.between(4.0, 40.0);
        let center = rng.scatter(250.0);
        let mut places: Vec<Vec2> = Vec::new();
        for _ in 0..count {
            let at = center + if seed % 4 == 0 { rng.scatter(reach).round() } else { rng.scatter(reach) };
            let in_a_cells_reach =
                places.iter().filter(|other| (at - **other).abs().cmplt(vec2(1.01, 2.01) * radius).all()).count();
            places.extend((in_a_cells_reach < MAX_IN_A_CELL).then_some(at));
        }
        (crowd_at(radius, places.into_iter()), rng)
    })
}

fn assert_presses_are_plain(crowd: &Crowd<Enemy>) {
    for (member, at) in crowd.positions().enumerate() {
        let each = crowd
            .positions()
            .enumerate()
            .filter(|(other, _)| *other != member)
            .map(|(_, other)| Overlap::between(at - other, crowd.radius()));
        let plain = each.fold(Overlap::default(), |sum, press| Overlap {
            push: sum.push + press.push,
            depth: sum.depth + press.depth,
        });
        assert_eq!(crowd.overlap(member), plain);
    }
}

#[test]
fn separation_is_bit_for_bit_that_of_all_pairs_taken_one_at_a_time() {
    for (crowd, _) in random_crowds() {
        assert_presses_are_plain(&crowd);
    }
}

#[test]
fn separation_in_a_packed_crowd_is_that_of_all_pairs_too() {
    let mut rng = Rng::new(1);
    let crowd = crowd_at(1.0, (0..900).map(|i| vec2((i % 30) as f32, (i / 30) as f32) * 1.9 + rng.scatter(0.3)));
    assert_presses_are_plain(&crowd);
}

#[test]
fn hits_and_touches_are_those_of_all_pairs() {
    for (crowd, mut rng) in random_crowds().filter(|(crowd, _)| !crowd.members().is_empty()) {
        for _ in 0..40 {
            let from = crowd.position(0) + rng.scatter(45.0);
            let (to, reach) = (from + rng.scatter(20.0), rng.between(0.0, 9.0));
            let hits = crowd
                .positions()
                .enumerate()
                .filter_map(|(member, at)| Some((circle_hit_by(at, crowd.radius(), from, to)?, member)));
            assert_eq!(crowd.first_hit(from, to, |_| true), hits.min_by(|a, b| a.0.total_cmp(&b.0)));
            let touched = crowd.positions().enumerate().filter(|(_, at)| at.distance(from) < reach + crowd.radius());
            assert!(crowd.touching(from, reach).eq(touched.map(|(member, _)| member)));
        }
    }
}

#[test]
fn the_push_grows_as_the_overlap_deepens() {
    let pushes = [2.0, 1.9, 1.0, 0.5, 0.2].map(|distance| Overlap::between(vec2(distance, 0.0), 1.0).push.x);
    assert!(pushes[0] == 0 && pushes.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_crowd_piled_on_one_point_takes_bounded_work_and_comes_apart() {
    let steering = Run::new(&[]).content.crowd.steering;
    for count in [2, 3000] {
        let mut crowd = crowd_at(1.0, std::iter::repeat_n(Vec2::ZERO, count));
        let looked_at = crowd.overlap(0).depth / Overlap::between(Vec2::ZERO, 1.0).depth;
        assert!(looked_at as usize <= 6 * MAX_IN_A_CELL);
        for _ in 0..600 {
            crowd.steer(&[Vec2::ZERO], steering);
            crowd.advance();
        }
        assert!(crowd.positions().all(|at| crowd.touching(at, 0.0).count() == 1), "{count}");
    }
}

#[test]
fn enemies_stay_within_the_bounds() {
    let mut crowd = crowd_at(1.0, (0..7).map(|i| vec2(299.0, i as f32 * 5.0)));
    for member in 0..7 {
        crowd.add_velocity(member, vec2(9000.0, 0.0));
    }
    crowd.advance();
    assert!(crowd.positions().all(|at| at.x == 300.0));
}

/// The field's RMS error, as a share of its RMS, over every seventh cell.
fn field_error(run: &mut Run) -> f32 {
    run.game.horde.crowds.iter_mut().for_each(Crowd::advance);
    let (arena, horde, mut field) = (run.game.arena, &run.game.horde, Field::default());
    let centers: Vec<Vec2> =
        (0..4800).step_by(7).map(|cell| Field::center(arena, IVec2::new(cell % 80, cell / 80))).collect();
    field.compute(horde, arena, centers.iter().copied());
    let (mut error, mut size) = (0.0, 0.0);
    for center in centers {
        let offsets = horde.crowds.iter().flat_map(Crowd::positions).map(|enemy| (enemy - center).as_dvec2());
        let exact =
            offsets.map(|offset| offset / offset.length_squared().max(1.0)).reduce(|a, b| a + b).unwrap().as_vec2();
        error += field.at(arena, center).unwrap().distance_squared(exact);
        size += exact.length_squared();
    }
    (error / size).sqrt()
}

#[test]
fn the_field_is_the_exact_sum_up_to_256_enemies_and_within_1_percent_above() {
    let shapes: [fn(&mut Rng) -> Vec2; 4] = [
        |rng| rng.scatter(0.6),
        |rng| rng.scatter(1.5),
        |rng| rng.direction() * rng.between(0.3, 0.36),
        |rng| rng.scatter(0.05) + rng.one_of([0.2, -0.3]),
    ];
    for (name, count) in
        [("", 1), ("", EXACT_UP_TO), ("", EXACT_UP_TO + 1), ("", 1500), ("swarm", 300), ("swarm", 12_000)]
    {
        for (number, shape) in shapes.iter().enumerate() {
            let (run, mut rng) = (&mut Run::new(&["swarm.first=0"]), Rng::new(3));
            run.restart(&mode(name));
            for i in 0..count {
                let at = (shape(&mut rng) + 0.5) * run.game.arena;
                run.game.spawn(&run.content, if i % 30 == 29 { BRUTE } else { SHAMBLER }, at);
            }
            let error = field_error(run);
            assert!(error < if count <= EXACT_UP_TO { 1e-4 } else { 0.01 }, "{error} for {count} in shape {number}");
        }
    }
}

#[test]
fn the_field_is_computed_only_in_cells_that_hold_a_homing_bullet() {
    let run = &mut crate::stage(&[]);
    assert_eq!(run.play("5 fire").game.field.computed(), 0);
    let seeker = |x| Bullet { position: Track::at(vec2(x, 9.5)), gun: HOMING, ..run.game.bullets[0] };
    let seekers = [3.1, 3.9, 20.0, 90.0].map(seeker);
    run.game.bullets.extend(seekers);
    assert_eq!(run.play("1").game.field.computed(), 2);
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn swarm() -> Run {
    let mut run = Run::new(&[
        "swarm.first=20000",
        "swarm.most=20000",
        "swarm.volley=100",
        "swarm.scale=3",
        "swarm.health=1000",
        "swarm.beacons=0",
    ]);
    run.restart(&mode("swarm")).play("1 gun6");
    run
}

#[test]
fn one_thread_or_many_gives_the_same_hash() {
    let hashes = [1, 2, 5].map(|threads| on_threads(threads, || game::hash(&swarm().play("150 fire").game)));
    assert_eq!(hashes, [hashes[0]; 3]);
}

#[test]
fn the_narrowest_vectors_give_the_same_hash_as_the_widest() {
    let (mut narrow, mut wide) = (swarm(), swarm());
    for crowd in &mut narrow.game.horde.crowds {
        crowd.level = fearless_simd::Level::baseline();
    }
    assert_eq!(game::hash(&narrow.play("150 fire").game), game::hash(&wide.play("150 fire").game));
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let allocations = on_threads(1, || {
        let mut run = swarm();
        run.play("420 fire");
        allocation_counter::measure(|| (0..60).for_each(|_| _ = run.step(Input::from(FIRE)))).count_total
    });
    assert_eq!(allocations, 0);
}
