"""The 3D dice and the tray they are thrown in.

Lengths are layout units. Every drawing call begins `surface, scale, origin`, which for a canvas is
`canvas.surface, canvas.scale, canvas.px((0, 0))`; call it only while `canvas.painting`.

A die
    Die(sides, face, body, ink, emblem, half, stamps). `stamps` has a tuple of at most two for each face, from
    1 up: `((stamp("spill"),), (), (), (), (stamp("twice"),), (stamp("twice"),))`. `stamp(name)` is one of our
    eight; `Stamp(icon, colour)` is any other. Dice of `half` 1, the right of a split tray, have dark edges.

The tray
    Tray(rect, split, keep_clear)      no die rests under `keep_clear`, the tally on the top edge
    update(dt)                         each frame; returns the knocks to play. Redraw while `moving`
    draw_felt, draw, draw_raised       in that order, and the last after the sockets that it goes over
    resting, seconds_left, skip()      skip finishes all movement: for hurrying and for reduced motion

Before a throw
    lay_out(dice, places)              emblem up, in rows or each at its Place(x, y, radius, dim, face_up);
                                       call it whenever the pool changes, and the dice glide
    throw(dice, seed, flick, down)     a new table, numbered as `dice`. Those in `down` are landed around
    show(dice, seed)                   the same at rest at once; then seat or take dice, and skip()

Among dice at rest
    rethrow({index: face}, seed)       from wherever each is: the felt, the hand or a socket
    spark(parent, die, seed)           a new die out of an old one
    throw_in(die, seed, origin)        a new die from a point
    set_down(die, near, origin)        a new die at a free spot, with no throw
    change({index: face})              a hop to a new face, on the felt or in a socket
    seat(index, centre, radius)        off the felt, and small in a socket: half its width is a good radius
    take(index, to)                    off the felt, and out of sight
    put_back(index)                    undoes seat and take

    A new die gets the next index, which is returned, and no index changes until the next table. These may
    be called at any time, several in a frame: movements add up. Other dice may be pushed, and all shrink when
    the tray fills, so ask for `spot` again each frame.

By hand, for waiting dice too
    die_at(point)                      an index, or None
    handle(hovered, picked, carried)   the whole state of the hand, each frame or on a change. `carried` is
                                       (index, point); a die no longer named springs back.
                                       Dice given as `along` follow the carried one, all at `radius` if given
    jump(index), dim(index, amount)    for a stamp that fires, and for a failure
    spot(index), shown_at(index)       x, y and radius: at rest, and as drawn now

Outside a tray
    draw_still_die(..., die, centre, radius, dim)        emblem up if its face is BLANK
    draw_face_strip(..., die, box, succeeding, alpha)    `face_boxes` gives its squares, for pressing one
"""

from game.ui.dice.die import BLANK, Die
from game.ui.dice.pool import Place
from game.ui.dice.stamps import Stamp, stamp
from game.ui.dice.still import draw_face_strip, draw_still_die, face_boxes
from game.ui.dice.tray import Tray

__all__ = [
    "BLANK",
    "Die",
    "Place",
    "Stamp",
    "Tray",
    "draw_face_strip",
    "draw_still_die",
    "face_boxes",
    "stamp",
]
