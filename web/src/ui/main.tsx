import '../bridge/no-eval.ts';
import { render } from 'preact';
import { Pane } from './pane.tsx';
import { ServicesContext } from './services.ts';
import { startServices } from './start-services.ts';

render(
  <ServicesContext.Provider value={startServices()}>
    <Pane />
  </ServicesContext.Provider>,
  document.body,
);
