import '../bridge/no-eval.ts';
import { render } from 'preact';
import { ServicesContext } from '../ui/services.ts';
import { startServices } from '../ui/start-services.ts';
import { FileOpener } from './frame/file-opener.ts';
import { Studio } from './frame/studio.tsx';
import { Workspace } from './view/workspace.ts';

const PANE_STATE = 'lintel.pane';

const services = startServices();
services.isOpen.value = sessionStorage.getItem(PANE_STATE) !== 'closed';
services.isOpen.subscribe((isOpen) => sessionStorage.setItem(PANE_STATE, isOpen ? 'open' : 'closed'));

render(
  <ServicesContext.Provider value={services}>
    <Studio workspace={new Workspace(services)} opener={new FileOpener(services.host)} />
  </ServicesContext.Provider>,
  document.body,
);
