"""What stands round the tray in a fight. It knows parties and sides but no voyage, so duels use it too.

Each part is a model, built when the state changes, and a view that draws it in a box.

    places      the boxes of the screen: TRAY, SCORE, CREW, FOE, WEAPONS, BRIEF and the ships' BERTHS
    vessel      vessel_of(hull, side): a ship with its weapons, its wounds and, for a lord, its stations
    ships       Ships(scene, vessels, berths). Set `vessels` whenever the state changes, and call `draw`.
                arrive, shoot, wreck, discharge, knock_out and founder queue on the scene's timeline;
                `gun_at` and `draw_leader` join a weapon to its card
    portraits   draw_portrait(canvas, art, box, mood), and mood_after(winner, side)
    crew        crew_rows(party, members), and draw_crew(canvas, box, rows, active, mood, side)
    score       the plate on the tray's edge: draw_chance before a throw, draw_score after it;
                draw_knock_outs for a showdown
    banner      Banners(scene).announce(Banner(...)) queues a headline, and `draw` shows it

    self.ships = Ships(self, [vessel_of(view, sides[0]), vessel_of(pirate.ship, sides[1])])
    self.ships.wreck(1, "weapon:0")  # side 1 loses that weapon, which falls off
    self.ships.shoot(0, damage=2)  # side 0 fires two shots, and both hit
"""
