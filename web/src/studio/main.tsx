import '../bridge/no-eval.ts';
import { render } from 'preact';
import { ServicesContext } from '../ui/services.ts';
import { startServices } from '../ui/start-services.ts';
import { FileOpener } from './frame/file-opener.ts';
import { Studio } from './frame/studio.tsx';
import { Workspace } from './view/workspace.ts';

const services = startServices();

render(
  <ServicesContext.Provider value={services}>
    <Studio workspace={new Workspace(services)} opener={new FileOpener(services.host)} />
  </ServicesContext.Provider>,
  document.body,
);
