//! Whole runs, by bots that use only a player's inputs.

use crate::{Run, mode};
use quintet_core::Bot;
use quintet_petbuilder::{Gun, Item, Keeper, Part};
use rayon::prelude::*;

fn list(words: &str) -> Vec<Item> {
    words.split(' ').map(|word| Item::ALL[Item::KEYS.iter().position(|key| *key == word).unwrap()]).collect()
}

#[test]
fn table() {
    let plans = [
        "default",
        "handgun shotgun shotgun machine machine ring homing",
        "fangs handgun snout shotgun shell horns wings quills machine tail magnet lantern ring homing",
        "fangs handgun shotgun horns shotgun machine tail machine ring homing",
        "snout handgun shotgun wings shotgun machine magnet machine ring homing",
        "shell handgun shotgun quills shotgun machine lantern machine ring homing",
        "fangs snout handgun shell horns quills handgun",
        "fangs handgun snout shotgun shell horns quills shotgun",
        "fangs handgun snout shotgun shell horns quills machine",
        "fangs handgun snout shotgun shell horns quills shotgun ring",
    ];
    for human in [false, true] {
        for plan in plans {
            let rows: Vec<String> = (0..4)
                .into_par_iter()
                .map(|seed| {
                    let mut run = Run::new(&[]);
                    let bot = if plan == "default" { Keeper::default() } else { Keeper::shopping(list(plan)) };
                    let mut peak = [0; 22];
                    let t = run.seed(seed).let_play(if human { bot.human(seed) } else { bot }, 200_000, |run| {
                        let p = &mut peak[run.game.wave.number as usize];
                        *p = run.game.horde.count().max(*p);
                        false
                    });
                    format!(
                        "{}{}{}",
                        run.game.wave.number,
                        run.state()["loss"].as_str().map_or("W", |s| &s[..2]),
                        if seed == 0 {
                            format!(
                                "({}m {}/{} L{})",
                                t / 3600,
                                peak[10],
                                peak[20],
                                run.game.slots.last().unwrap().level
                            )
                        } else {
                            String::new()
                        }
                    )
                })
                .collect();
            println!("{human} {} | {plan}", rows.join(" "));
        }
    }
    let mut run = Run::new(&[]);
    run.restart(&mode("swarm"));
    let mut bot = Keeper::default();
    for t in 0..9000 {
        if run.game.loss.is_some() {
            break;
        }
        let i = bot.play(&run.game, &run.content);
        run.step(i);
        if t % 600 == 0 {
            print!("{}:{:.0} ", run.game.horde.count(), run.game.player.health);
        }
    }
    println!("{:?}", (run.game.loss, Gun::Ring, Part::Tail));
}
