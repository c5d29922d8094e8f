import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/button";

function download(report: string): void {
  const href = URL.createObjectURL(new Blob([report], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "lottery-report.html" }).click();
  URL.revokeObjectURL(href);
}

/** The engine's own page, in a frame as tall as it is. Its content security policy allows it no script. */
export function Report({ report }: { readonly report: string }): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [page, setPage] = useState<HTMLElement>();
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    if (!page) return undefined;
    // A screen reader lists the report's landmarks beside this page's, so they need names.
    for (const landmark of page.querySelectorAll("header, main, footer")) {
      landmark.ariaLabel = `Report ${landmark.localName}`;
    }
    const observer = new ResizeObserver(() => setHeight(Math.ceil(page.getBoundingClientRect().height)));
    observer.observe(page);
    return () => observer.disconnect();
  }, [page]);

  return (
    <div class="report">
      <iframe
        ref={frame}
        title="Report"
        srcdoc={report}
        height={height || undefined}
        onLoad={() => setPage(frame.current?.contentDocument?.documentElement)}
      />
      <Button icon="download" onClick={() => download(report)}>
        Save the report
      </Button>
    </div>
  );
}
