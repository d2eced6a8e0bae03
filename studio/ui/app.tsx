import type { JSX } from 'preact';
import { settings } from '../state/work.js';
import { Section } from './controls.js';
import { EditPanel } from './edit-panel.js';
import { FiguresPanel } from './figures-panel.js';
import { FilePanel } from './file-panel.js';
import { GamePanel } from './game-panel.js';
import { GeneratePanel } from './generate-panel.js';
import { Header } from './header.js';
import { ModePanel } from './mode-panel.js';
import { Stage } from './stage.js';
import { TextPanel } from './text-panel.js';
import { Transport } from './transport.js';
import { WalkBar } from './walk-bar.js';
import { WorksheetPanel } from './worksheet-panel.js';

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <Stage />
        {settings.value.mode === 'walk' ? <WalkBar /> : <Transport />}
      </main>
      <aside aria-label="Settings">
        <ModePanel />
        <FilePanel />
        <Section title="New maze" open>
          <GeneratePanel />
        </Section>
        <Section title="Worksheets">
          <WorksheetPanel />
        </Section>
        <Section title="Figures">
          <FiguresPanel />
        </Section>
        <Section title="Ends and size">
          <EditPanel />
        </Section>
        <Section title="For games">
          <GamePanel />
        </Section>
        <Section title="Text">
          <TextPanel />
        </Section>
      </aside>
    </>
  );
}
