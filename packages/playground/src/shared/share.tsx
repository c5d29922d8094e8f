import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import { addressOf, type Link, type TabName } from "./route";

/** Copies a link, and shows it too, since a browser may withhold the clipboard. */
export function Share({ tab, link }: { readonly tab: TabName; readonly link: Link }): VNode {
  const address = addressOf(tab, link);
  const [shared, setShared] = useState<{ address: string; copied: boolean }>();
  const shown = shared?.address === address ? shared : undefined;

  async function share(): Promise<void> {
    setShared({ address, copied: false });
    try {
      await navigator.clipboard.writeText(address);
      setShared({ address, copied: true });
    } catch {
      // The link is on show, to be copied by hand.
    }
  }

  return (
    <>
      <Button icon={shown?.copied ? "check" : "link"} onClick={share}>
        <span aria-live="polite">{shown?.copied ? "Copied" : "Share"}</span>
      </Button>
      {shown && (
        <input
          class="shared-link"
          aria-label="Link to share"
          readOnly
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
