basedOn: forty-five
id: forty-five-generals
system: campaign
title: The Generals of the Forty-Five
summary: The same war for a whole club. Each player is one general, who knows only what he sees and what the post brings him.
briefing: >-
  Based on the rising of 1745. You are one general among eight. You order the force that you are with, and see what it
  sees. Your friends are where you last heard of them, and letters to them take days and may be read by the enemy. The
  Jacobites win by raising the Cause to 20, by holding London for a week, or by keeping Edinburgh with the Cause at 12 on
  the last day. The Government wins by taking the Prince or wearing the Cause down.
generals:
  - { seat: charles, side: jacobite, commander: Prince Charles, seniority: 1 }
  - { seat: murray, side: jacobite, commander: Lord George Murray, seniority: 2 }
  - { seat: tullibardine, side: jacobite, commander: Tullibardine, seniority: 3 }
  - { seat: gordon, side: jacobite, commander: Lord Lewis Gordon, seniority: 4 }
  - { seat: cumberland, side: government, commander: the Duke of Cumberland, seniority: 1 }
  - { seat: wade, side: government, commander: Marshal Wade, seniority: 2 }
  - { seat: cope, side: government, commander: Sir John Cope, seniority: 3 }
  - { seat: loudoun, side: government, commander: Lord Loudoun, seniority: 4 }
