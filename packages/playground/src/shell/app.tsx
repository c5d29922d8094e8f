import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { BagelsTab } from "../bagels/tab";
import { LotteryTab } from "../lottery/tab";
import { PegsTab } from "../pegs/tab";
import { Icon } from "../shared/icon";
import { type TabName, type TabProps, useRoute } from "../shared/route";
import { canStore } from "../shared/storage";

interface Tab {
  readonly label: string;
  readonly title: string;
  readonly lead: string;
  readonly Content: ComponentType<TabProps>;
}

const TABS: Record<TabName, Tab> = {
  bagels: {
    label: "Bagels",
    title: "Pico, Fermi, Bagels",
    lead: "Find the secret number, then learn how much was skill and how much was luck.",
    Content: BagelsTab,
  },
  pegs: {
    label: "Pegs",
    title: "Peg solitaire",
    lead: "Jump a peg over its neighbour to take it. Leave just one to win.",
    Content: PegsTab,
  },
  lottery: {
    label: "Lottery",
    title: "The lottery, honestly",
    lead: "Hot numbers, cold numbers, and whether any of it is more than chance.",
    Content: LotteryTab,
  },
};

export function App(): VNode {
  const { tab, link } = useRoute();
  const { title, lead, Content } = TABS[tab];
  useEffect(() => {
    document.title = `${title} · pfb playground`;
  }, [title]);

  return (
    <div class="page" data-tab={tab}>
      <header class="masthead">
        <p class="brand">
          <b>pfb</b> playground
        </p>
        <nav aria-label="Games">
          {Object.entries(TABS).map(([name, { label }]) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              <Icon name={name as TabName} />
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <div class="heading">
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
        <Content link={link} />
      </main>
      <footer>
        Everything here runs in your browser, and nothing is sent anywhere.{" "}
        {canStore ? "Your games are kept on this device." : "Storage is blocked, so a reload starts afresh."}
      </footer>
    </div>
  );
}
