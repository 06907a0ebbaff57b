"""Train the models."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kbp.train.recipe import STEPS, Recipe, train


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("labelled", type=Path, nargs="*", help="files or folders of labelled passages")
    parser.add_argument("--out", type=Path, required=True, help="the model folder, for `kbp run --set model=OUT`")
    parser.add_argument("--work", type=Path, help="the folder for checkpoints (default: OUT/checkpoints)")
    parser.add_argument("--public", type=Path, help="the folder of public data sets")
    parser.add_argument("--facts", type=Path, help="known facts (subject, slot, object), for distant supervision")
    parser.add_argument("--raw", type=Path, help="the corpus in which to look for those facts")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS, help="run only these steps")
    parser.add_argument(
        "--rounds", type=int, default=Recipe.rounds, help="passes of the encoder over the labelled text"
    )


def run(args: Namespace) -> None:
    work = args.work or args.out / "checkpoints"
    train(Recipe(args.labelled, args.out, work, args.public, args.facts, args.raw, args.steps, args.rounds))
    print(f"The model is in {args.out}. Use it with: kbp run CORPUS --set model={args.out}")
