"""One hand against several opponents who share a range, counted as matchings.

On a later board the unseen cards are vertices, and each hand of the range is a weighted edge. The
deals in which `k` opponents all lose to the hero are the sets of `k` losing edges with no card in
common: the matchings of that graph.

    shared       win, tie and pot share, for `equity`
    choice       picks `random_seats` or `range_seats`, which turn hands into graphs
    seats        what those two have in common
    boards       later boards, and the value of every hand on them
    polynomials  counts by the number of tying hands, from plain counts
    degrees      any weights, two edges
    mobius       any weights, up to five edges, from the formulas in `patterns`
    sweep        equal weights, any number of edges
    alike        graphs that differ only in their names, counted once
    residues     exact whole numbers from float arithmetic
"""
