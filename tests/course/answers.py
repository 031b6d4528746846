"""For each lesson, a right answer that is written differently from its solution."""

OTHER_ANSWERS = {
    "01_moves": """
right(2)
down(2)
right()
""",
    "01b_alone": """
down()
right()
down()
right(2)
up(2)
right()
up()
right(2)
down(2)
right()
down()
right()
""",
    "02_numbers": """
right(3)
right(3)
down(4)
left(4)
up()
up()
""",
    "02b_gems": """
right(4)
down(3)
up(3)
left(2)
down(2)
up(2)
right(6)
down()
up()
left(2)
up()
down()
right(4)
""",
    "02c_snake": """
up(6)
for n in range(2):
    right(2)
    down(2)
    right(2)
    up(2)
right(2)
down(6)
for n in range(2):
    left(2)
    up(2)
    left(2)
    down(2)
""",
    "03_for": """
for n in range(15):
    go(RIGHT if n % 3 < 2 else DOWN)
""",
    "03b_waves": """
down(2)
for k in range(2):
    right(2)
    up(2)
    right(2)
    down(2)
right(2)
up(2)
right(2)
up(2)
right(2)
""",
    "03c_hill": """
for a in range(3):
    up()
    right(2)
right()
down()
for b in range(3):
    right(2)
    down()
down()
""",
    "04_while": """
while can_go(RIGHT):
    go(RIGHT)
""",
    "04b_corner": """
while can_go(RIGHT):
    right(1)
while can_go(DOWN):
    down()
""",
    "04c_shell": """
while can_go(RIGHT):
    right()
while can_go(DOWN):
    down()
while can_go(LEFT):
    left()
while can_go(UP):
    up()
while not at_goal():
    right()
""",
    "05_if": """
while at_goal() == False:
    if can_go(DOWN):
        down()
    if can_go(RIGHT):
        right()
""",
    "05b_climb": """
while not at_goal():
    if can_go(RIGHT):
        right()
    if can_go(UP):
        up()
""",
    "05c_pits": """
while can_go(RIGHT):
    if can_go(DOWN):
        down()
        up()
    right()
""",
    "05d_hop": """
def hop():
    up(2)
    right(2)
    down(2)
    right()
right()
hop()
right(2)
hop()
right()
up(2)
right(2)
down(2)
""",
    "06_function": """
def slide(direction):
    while can_go(direction):
        go(direction)
slide(RIGHT)
slide(DOWN)
slide(LEFT)
""",
    "06b_two": """
def stair(way):
    go(way)
    right(2)
stair(DOWN)
stair(DOWN)
right(2)
stair(UP)
stair(UP)
stair(DOWN)
stair(DOWN)
""",
    "06c_ice": """
def slide(direction):
    while can_go(direction):
        go(direction)
slide(RIGHT)
slide(DOWN)
slide(LEFT)
slide(UP)
slide(RIGHT)
slide(DOWN)
slide(LEFT)
slide(UP)
slide(RIGHT)
""",
    "06d_ways": """
for way in [UP, DOWN, LEFT]:
    go(way)
    back()
right()
right()
""",
    "07_crumbs": """
while not at_goal():
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
""",
    "07b_river": """
while not at_goal():
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
""",
    "08_back": """
while not at_goal():
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
            break
    else:
        back()
""",
    "08b_cave": """
while not at_goal():
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
            break
    else:
        back()
""",
    "08c_mine": """
while gems_left() > 0:
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
            break
    else:
        back()
""",
    "09_recursion": """
def f():
    if not at_goal():
        right()
        f()
f()
""",
    "09b_stairs": """
def f():
    if can_go(DOWN):
        down()
        f()
    elif can_go(RIGHT):
        right()
        f()
f()
""",
    "10_overflow": """
def f():
    f()
f()
""",
    "11_return": """
def f():
    if can_go(RIGHT):
        right()
        return f()
    return at_goal()
f()
""",
    "11b_open": """
def f():
    if can_go(RIGHT):
        right()
        return f()
    return at_goal()
f()
""",
    "11c_count": """
def f(n):
    if at_goal():
        return n
    right()
    return f(n + 1)
say(f(0))
""",
    "12_unwind": """
def f(n):
    if can_go(RIGHT):
        say(n)
        right()
        f(n + 1)
        left()
        say(n)
f(1)
""",
    "12b_home": """
def f(way):
    if can_go(way) and not visited(way):
        go(way)
        for w in DIRECTIONS:
            f(w)
        back()
f(RIGHT)
f(DOWN)
""",
    "13_explore": """
def f():
    done = at_goal()
    for w in [UP, LEFT, RIGHT, DOWN]:
        if not done and can_go(w) and not visited(w):
            go(w)
            done = f()
            if not done:
                back()
    return done
f()
""",
    "13b_yours": """
def f():
    done = at_goal()
    for w in [UP, LEFT, RIGHT, DOWN]:
        if not done and can_go(w) and not visited(w):
            go(w)
            done = f()
            if not done:
                back()
    return done
f()
""",
    "13c_numbers": """
for r, c in [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1)]:
    maze[r][c] = 2
for c in range(1, 5):
    maze[5][c] = 2
""",
    "14_mark": """
def f(r, c):
    if maze[r][c]:
        return False
    maze[r][c] = 2
    return at_goal(r, c) or any(f(r + a, c + b) for a, b in DIRECTIONS)
f(*maze.start)
""",
    "14b_marks": """
def f(r, c):
    if maze[r][c]:
        return False
    maze[r][c] = 2
    found = at_goal(r, c) or any(f(r + a, c + b) for a, b in DIRECTIONS)
    if not found:
        maze[r][c] = 3
    return found
f(*maze.start)
""",
    "15_bug": """
def f(r, c):
    if maze[r][c]:
        return False
    maze[r][c] = 2
    return at_goal(r, c) or any(f(r + a, c + b) for a, b in DIRECTIONS)
f(*maze.start)
""",
    "16_order": """
def f():
    if not at_goal():
        go(LEFT if can_go(LEFT) else UP)
        f()
f()
""",
    "17_queue": """
ring, moves = [maze.start], 0
while maze.goal not in ring:
    for r, c in ring:
        maze[r][c] = 2
    near = {(r + a, c + b) for r, c in ring for a, b in DIRECTIONS}
    ring, moves = [(r, c) for r, c in near if maze[r][c] == 0], moves + 1
maze[maze.goal[0]][maze.goal[1]] = 2
say(moves)
""",
    "17b_spread": """
ring, moves = [maze.start], 0
while maze.goal not in ring:
    for r, c in ring:
        maze[r][c] = 2
    near = {(r + a, c + b) for r, c in ring for a, b in DIRECTIONS}
    ring, moves = [(r, c) for r, c in near if maze[r][c] == 0], moves + 1
maze[maze.goal[0]][maze.goal[1]] = 2
say(moves)
""",
    "17c_all": """
def f(r, c):
    if maze[r][c] == 0:
        maze[r][c] = 2
        for a, b in DIRECTIONS:
            f(r + a, c + b)
f(*maze.start)
""",
    "17d_size": """
def f(r, c):
    if maze[r][c]:
        return 0
    maze[r][c] = 2
    return 1 + sum(f(r + a, c + b) for a, b in DIRECTIONS)
say(f(*maze.start))
""",
    "17e_paths": """
def f(r, c):
    if maze[r][c]:
        return 0
    maze[r][c] = 2
    n = 1 if at_goal(r, c) else sum(f(r + a, c + b) for a, b in DIRECTIONS)
    maze[r][c] = 0
    return n
say(f(*maze.start))
""",
    "17f_best": """
ends = []
def f(r, c, n):
    if maze[r][c] == 0:
        maze[r][c] = 2
        if at_goal(r, c):
            ends.append(n)
        for a, b in DIRECTIONS:
            f(r + a, c + b, n + 1)
        maze[r][c] = 0
f(*maze.start, 0)
say(min(ends))
""",
    "17g_carve": """
def f(r, c):
    maze[r][c] = 2
    for a, b in DIRECTIONS:
        if maze[r + a][c + b] == 0 and maze[r + a + a][c + b + b] == 0:
            maze[r + a][c + b] = 2
            f(r + a + a, c + b + b)
f(1, 1)
""",
}
