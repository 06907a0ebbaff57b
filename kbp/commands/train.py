"""Train the models, or adapt the shipped ones to your own text."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.core.errors import KbpError
from kbp.train.mix import read_mix
from kbp.train.recipe import STEPS, Recipe, train


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("labelled", type=Path, nargs="*", help="files or folders of labelled passages")
    parser.add_argument("--out", type=Path, required=True, help="the model folder, for `kbp run --set model=OUT`")
    parser.add_argument("--work", type=Path, help="the folder for checkpoints (default: OUT/checkpoints)")
    parser.add_argument("--raw", type=Path, help="a corpus for the teacher, or else the base model, to label")
    parser.add_argument("--facts", type=Path, help="known facts (subject, slot, object) to look for in that corpus")
    parser.add_argument("--public", type=Path, help="the folder of public data sets")
    parser.add_argument(
        "--base",
        default=Recipe.base,
        metavar="MODEL",
        help="a model folder, or a BERT on the hub, to go on from (default: the shipped model)",
    )
    parser.add_argument("--teacher", default="", metavar="MODEL", help="train a teacher from this model first")
    parser.add_argument("--mix", type=Path, metavar="FILE", help="changes to the mix of data and to the schedule")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=(), help="run only these steps")
    parser.add_argument("--rounds", type=float, help="passes of the student over the mix")


def run(args: Namespace) -> None:
    mix = read_mix(args.mix)
    if args.rounds is not None:
        if not 0 < args.rounds < 1e6:
            raise KbpError(f"--rounds must be above 0 and below a million, not {args.rounds:g}")
        mix.student.rounds, mix.student.least_examples = args.rounds, 0
    logging.basicConfig(format="%(message)s")
    logging.getLogger("kbp").setLevel(logging.INFO)
    folders = args.out, args.work or args.out / "checkpoints", args.public
    steps = train(Recipe(args.labelled, *folders, args.raw, args.facts, args.base, args.teacher, args.steps, mix))
    print(f"Ran {', '.join(steps)}. The model is in {args.out}. Use it with: kbp run CORPUS --set model={args.out}")
