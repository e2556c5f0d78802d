"""Prints how many random playouts OpenSpiel's search makes in a CPU second from the start.

Arguments: GAME PLAYOUTS_PER_SIMULATION SIMULATIONS_PER_SEARCH SECONDS. The search runs in C++.
"""

import sys
from time import process_time

import pyspiel

name, playouts, simulations, seconds = sys.argv[1], *map(int, sys.argv[2:4]), float(sys.argv[4])
game = pyspiel.load_game(name)
searcher = pyspiel.MCTSBot(
    game,
    pyspiel.RandomRolloutEvaluator(playouts, 1),
    uct_c=1.4,  # On results from -1 to 1, the same as our 0.7 on shares from 0 to 1.
    max_simulations=simulations,
    max_memory_mb=1024,
    solve=False,
    seed=1,
    verbose=False,
)
visits, began = 0, process_time()
while (spent := process_time() - began) < seconds:
    visits += searcher.mcts_search(game.new_initial_state()).explore_count
print(visits * playouts / spent)
