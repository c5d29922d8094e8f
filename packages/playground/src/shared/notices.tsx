import type { VNode } from "preact";
import { Button } from "./button";
import type { SessionControls } from "./use-session";

/** Says when a link or a save could not be opened, and offers back a game that was set aside. */
export function SessionNotices<Game>({ session }: { readonly session: SessionControls<Game> }): VNode {
  return (
    <div aria-live="polite">
      {session.problem && (
        <div class="notice problem" role="alert">
          <p>{session.problem}</p>
          <Button onClick={session.dismissProblem}>Dismiss</Button>
        </div>
      )}
      {session.setAside && (
        <div class="notice">
          <p>Your unfinished game is set aside.</p>
          <Button onClick={session.resume}>Return to it</Button>
          <Button onClick={session.discard}>Discard it</Button>
        </div>
      )}
    </div>
  );
}
