"""The puzzles that Dunewalk knows. Each name is a package here and a module in `solvers.cli`."""

PUZZLES = {
    "desert": "Cross a desert on cached water in the fewest moves.",
    "network": "Count the steps until the ghosts of Advent of Code 2023 day 8 all stand on Z.",
    "ladder": "Find the longest shortest word ladder, or the ladder between two words.",
}
