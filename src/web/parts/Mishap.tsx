import { Component, type ReactNode } from "react";
import { Problem, Sheet } from "./Sheet.tsx";

interface Props {
  /** The address being shown. Going elsewhere clears the mishap. */
  readonly at: string;
  readonly children: ReactNode;
}

/** Catches a screen that fails, so that the player gets words and a way out instead of a blank page. */
export class Mishap extends Component<Props, { error: Error | null }> {
  override state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidUpdate(before: Props): void {
    if (before.at !== this.props.at && this.state.error) this.setState({ error: null });
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Sheet title="This screen has failed">
        <Problem>{this.state.error.message}</Problem>
        <p>
          Nothing is lost. Reload the page, or <a href="#/">go to the first screen</a>.
        </p>
      </Sheet>
    );
  }
}
