# The guided games. A step gives way to the next once a line of the log cites its `until`, or when the player presses Next.
battle:
  offer: A first battle, in five minutes
  scenario: prestonpans
  side: jacobite
  against: rash
  steps:
    - text: >-
        You have the Jacobites, in blue. Break more than half of Cope's army to win. Press Select all, and drag any lit
        unit towards the enemy: the whole line goes with it.
      until: onehour.move
    - text: >-
        Highlanders have no muskets here, and strike hard, so get them to grips. When you have moved, press End movement.
        Cope then has his turn.
      until: onehour.shoot
    - text: >-
        Fire puts hits on a unit, and it breaks when they reach its limit. Tap one of your Highlanders: any enemy in reach
        is outlined, with your odds beside him. Tap the odds to charge, or move closer if there are none.
      until: onehour.charge
    - text: >-
        Melees fight themselves, and only the side whose turn it is strikes. A blow in the flank or rear counts double, so
        send a second unit round the side. Any line of the log opens to its dice and its rule.
      until: onehour.limit
    - text: >-
        A unit has broken, and panic puts hits on those near it. Each commander can rally once: tap him, and then a unit
        that is hurt. If you are stuck, press Hint. At the end, read the report and the debrief.
week:
  offer: A first week of the campaign
  scenario: forty-five
  side: jacobite
  against: drilled
  steps:
    - text: >-
        You have the Prince's army at Edinburgh, whose castle still holds out. Your flags are solid, and give points of
        strength. Hollow flags are only reports of the enemy, and may be old or wrong.
    - text: >-
        Choose the Prince's army, and tap a town to see the road and the day that he would arrive. Carlisle is the way into
        England. Or order him to besiege the castle. Either way, give an order.
      until: campaign.orders
    - text: >-
        Orders are secret, and stand until you change them. Your other forces can march to join him. When you are ready,
        press Advance: the days run until something needs you.
      until: campaign.recruits
    - text: >-
        Recruits come on Sundays. The Cause rises with fortresses and victories, and falls while you stand still: at 20 you
        win, and at 0 you lose. Every question shows its odds, and Hint gives a veteran's advice.
