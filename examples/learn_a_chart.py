"""Learn blackjack by playing it, and find out exactly how far from perfect the result is.

Needs the extra `gym`. Run it as: python examples/learn_a_chart.py [EPISODES]
"""

import sys
from collections import defaultdict

import gymnasium
import numpy as np

from zilla import Rules
from zilla.gym import ACTIONS, to_chart
from zilla.odds import house_edge

episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
rules = Rules.preset("vegas")
env = gymnasium.make("zilla/Blackjack-v0", rules=rules)
env.reset(seed=1)
chance = np.random.default_rng(1)
values = defaultdict(lambda: np.zeros(len(ACTIONS)))
tries = defaultdict(lambda: np.zeros(len(ACTIONS)))

# Monte Carlo control: an action is worth the mean reward of the episodes that took it.
for episode in range(1, episodes + 1):
    (observation, info), over, taken = env.reset(), False, []
    while not over:
        legal = np.flatnonzero(info["action_mask"])
        explore = chance.random() < 50 / (50 + tries[observation].sum())
        action = chance.choice(legal) if explore else legal[values[observation][legal].argmax()]
        taken.append((observation, action))
        observation, reward, over, _, info = env.step(action)
    for seen, action in taken:
        tries[seen][action] += 1
        values[seen][action] += (reward - values[seen][action]) / tries[seen][action]
    if episode in (episodes // 100, episodes // 10, episodes):
        chart = to_chart(rules, lambda observation: values[observation])
        edge = house_edge(rules, strategy=chart)
        print(f"{episode:>9,} episodes: house edge {edge:.2%}")

print(chart)
print(f"{edge - house_edge(rules):.2%} of the bet away from basic strategy")
