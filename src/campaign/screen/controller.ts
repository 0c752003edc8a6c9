import type { CampaignBooks } from "../book.ts";
import type { CampaignView } from "../news/view.ts";
import type { CampaignAction } from "../orders/actions.ts";

export type March = Extract<CampaignAction, { type: "march" }>;

/** What the player has put a finger on. */
export interface Picked {
  readonly force?: string;
  readonly place?: string;
  readonly report?: string;
  /** A march that is being considered, and is not yet an order. */
  readonly march?: March;
  /** The next town picked extends that march instead of replacing it. */
  readonly onward?: boolean;
}

/** What every part of the campaign screen works with. */
export interface Controller {
  readonly view: CampaignView;
  readonly books: CampaignBooks;
  /** False in a replay, while dice are wanted, and once the campaign is over. */
  readonly live: boolean;
  readonly picked: Picked;
  pick(picked: Picked): void;
  /** Picks from a list. On a phone the list is below the map, so this also scrolls back to it. */
  point(picked: Picked): void;
  /** Resolves to whether it was accepted. */
  act(action: CampaignAction): Promise<boolean>;
  /** Null turns back to the map. */
  showSiege(place: string | null): void;
}
