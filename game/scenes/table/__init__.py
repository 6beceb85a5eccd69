"""The kit for every screen on which dice are played by hand. Only `scene` and `hold` know of a voyage.

In a voyage, subclass `scene.TableScene`, which wires all of this to the session. Elsewhere, compose it:

    self.board = DiceBoard(self, TRAY, level, split=True, keep_clear=SCORE)
    self.play = HandPlay(self, self.board, on_place=self.place)

    self.board.lay_out(ours, theirs)              # PoolDie, before a throw
    self.board.throw(table, changes)              # these three are queued on the scene's timeline
    self.board.move(place, table, changes)
    self.board.undo(table)
    self.board.show(table)                        # at rest at once
    self.play.offer(hand, player)                 # once they have played; None when nobody may move

    def draw(self, canvas):
        self.board.draw_felt(canvas)
        SocketTile(self.play, socket, words).draw(canvas, box)
        draw_rack(canvas, sockets, setting, self.play)
        foot.draw_undo(canvas, undo)
        foot.draw_main_press(canvas, self.play, tr("Fire"), press_main, count)
        self.play.draw(canvas)                    # last: the dice, their controls, the preview

    update, on_drag, on_action and way_to go to `play`, and skip goes to `board`.

`play.result` is what the tray comes to, or would after the move being looked at: draw the live score from it.

    board      the tray, and the playback of throws and moves
    play       picking, dragging and pressing; previews
    aiming     which move a gesture means, or why there is none
    sockets    a hole, and `SocketTile` for a prize or a weapon
    rack, hold, foot    the foot of the screen, with the brass button. Scenes keep above `foot.TOP`
    shows      chains of stamps, effects and payouts, and gains that fly
    gains      gains and losses as icons and numbers
    looks      a die's colours, stamps and strip of faces
    speech     a portrait in a mood, with its bubble

Keys: Space is the brass button, Z undoes, the digits are the rack's places, Q and E go to the previous or
next choice (a die, or a socket for the dice in hand), Esc puts dice down, and F escalates.
"""
