"""The peer of `cargo bench --bench four`: bitbully from PyPI, with its book off.

For each line of columns, such as 4453, it prints its seconds and the score of each column that is not full.
"""

import sys
import time

import bitbully

solver = bitbully.BitBully(opening_book=None)
for line in sys.stdin:
    board = bitbully.Board([int(column) - 1 for column in line.strip()])
    solver.reset_transposition_table()
    started = time.perf_counter()
    scores = solver.score_all_moves(board)
    seconds = time.perf_counter() - started
    print(seconds, *(score for _, score in sorted(scores.items())), flush=True)
