"""Lost Cities: cards, moves, scoring, the rules, and what one seat can see."""
