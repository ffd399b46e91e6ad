"""`dunewalk-cli desert`."""

import argparse

from solvers.cli.console import ANSWERED, Console
from solvers.cli.options import add_common_arguments, control_for, read_puzzle
from solvers.desert import read, report, solve
from solvers.desert.methods import DEFAULT_SECONDS, METHODS
from solvers.desert.text.report import count_of_moves, verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common_arguments(parser, METHODS, ["map.txt > solution.txt", "map.txt --json"])
    parser.set_defaults(time_limit=DEFAULT_SECONDS)


def run(arguments: argparse.Namespace, console: Console) -> int:
    desert = read_puzzle(arguments, console, read)
    solution = solve(desert, method=arguments.method, control=control_for(arguments, console))
    if arguments.json:
        console.write_json(
            {
                "moves": solution.moves,
                "lower_bound": solution.lower_bound,
                "proved": solution.proved,
            }
        )
    else:
        console.write(report(solution))
    console.note(f"{count_of_moves(solution.moves)}. {verdict(solution)}")
    return ANSWERED
