"""1,000 balls that bounce off the walls and each other, in Pyxel. balls.rhai has the same rules."""

import statistics
import time
from dataclasses import dataclass

import pyxel

WIDTH = 960
HEIGHT = 540
COUNT = 1000
RADIUS = 4.0
TICKS = 600


@dataclass(slots=True)
class Ball:
    x: float
    y: float
    vx: float
    vy: float


def pairs_by_grid(balls: list[Ball]) -> list[tuple[int, int]]:
    """Each cell of 16 by 16 holds the latest ball in it, and each ball the one before it there."""
    latest = [-1] * (64 * 38)
    earlier: list[int] = []
    pairs: list[tuple[int, int]] = []
    for i, ball in enumerate(balls):
        cell = int(ball.y / 16 + 2) * 64 + int(ball.x / 16 + 2)
        for offset in (-65, -64, -63, -1, 0, 1, 63, 64, 65):
            j = latest[cell + offset]
            while j >= 0:
                dx = balls[j].x - ball.x
                dy = balls[j].y - ball.y
                if dx * dx + dy * dy < 4 * RADIUS * RADIUS:
                    pairs.append((j, i))
                j = earlier[j]
        earlier.append(latest[cell])
        latest[cell] = i
    pairs.sort()
    return pairs


def step(balls: list[Ball]) -> int:
    """Plays one tick, and returns the number of bounces between balls."""
    for ball in balls:
        ball.x += ball.vx
        ball.y += ball.vy
        if ball.x < 0 or ball.x > WIDTH:
            ball.vx = -ball.vx
        if ball.y < 0 or ball.y > HEIGHT:
            ball.vy = -ball.vy
    hits = 0
    for i, j in pairs_by_grid(balls):
        a = balls[i]
        b = balls[j]
        if (b.x - a.x) * (b.vx - a.vx) + (b.y - a.y) * (b.vy - a.vy) < 0:
            a.vx, b.vx = b.vx, a.vx
            a.vy, b.vy = b.vy, a.vy
            hits += 1
    return hits


def draw(balls: list[Ball]) -> None:
    pyxel.cls(1)
    for ball in balls:
        pyxel.circ(ball.x, ball.y, RADIUS, 10)


def main() -> None:
    pyxel.init(WIDTH, HEIGHT, headless=True)
    balls = [
        Ball(12.0 + i % 40 * 24, 12.0 + i // 40 * 21, (i * 37 % 41 - 20) / 10, (i * 53 % 43 - 21) / 10)
        for i in range(COUNT)
    ]
    hits = 0
    step_ms: list[float] = []
    draw_ms: list[float] = []
    for _ in range(TICKS):
        began = time.perf_counter()
        hits += step(balls)
        stepped = time.perf_counter()
        draw(balls)
        step_ms.append((stepped - began) * 1000)
        draw_ms.append((time.perf_counter() - stepped) * 1000)
    medians = f"step {statistics.median(step_ms):.2f} ms, draw {statistics.median(draw_ms):.2f} ms"
    print(f"Pyxel {pyxel.VERSION}, a grid in the script: {medians}, {hits} bounces")


if __name__ == "__main__":
    main()
