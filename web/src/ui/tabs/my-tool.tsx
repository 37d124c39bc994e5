import '../ribbon/ribbon.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pin } from '../../bridge/ribbon.ts';
import type { ShelfEntry } from '../../bridge/sharing.ts';
import type { Tool } from '../../bridge/tool.ts';
import { BAKED_SET } from '../../tools/baked.ts';
import { describeTool } from '../bake/describe-tool.ts';
import { ToolHealth } from '../habits/tool-health.tsx';
import { Button } from '../parts/button.tsx';
import { HostRemark } from '../parts/host-remark.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { allowsCode, isAllowed } from '../policy/rules.ts';
import { useNames } from '../reading/use-names.ts';
import { Picture, PicturePicker, pictureFor } from '../ribbon/pictures.tsx';
import { deskOf } from '../script/desk.ts';
import { useServices } from '../services.ts';
import { Provenance } from '../sharing/sharing-bar.tsx';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { ToolButton } from './tool-button.tsx';

/** A pin can outlive its tool, and must still be there to unpin. */
type MyToolProps = ({ tool: Tool; pin?: Pin } | { tool?: undefined; pin: Pin }) & {
  entry?: ShelfEntry;
  onOpen(tool: Tool): void;
};

export function MyTool(props: MyToolProps): JSX.Element {
  const { tool, pin, entry, onOpen } = props;
  const services = useServices();
  const { host, attempt } = services;
  const words = t().ribbon;
  const [showsIcons, setShowsIcons] = useState(false);
  const [showsVersions, setShowsVersions] = useState(false);
  const versions = useLoaded(() => (showsVersions ? import('../sharing/versions.tsx') : undefined), [showsVersions]);
  const [reloaded, setReloaded] = useState<'reloaded' | 'unchanged'>();
  const shown = props.tool ? props.tool : props.pin;
  const isForbidden = tool !== undefined && !isAllowed(tool);
  const picture = pictureFor(pin?.icon ?? '', shown.effect);
  const pinVersion = (name: string, hash: string, icon?: string): void =>
    attempt(host.call('ribbon.pin', { tool: name, hash, icon }));

  async function reload({ name, hash }: Tool): Promise<void> {
    setReloaded(undefined);
    const { reloadFolder } = await import('../../tools/bake-store.ts');
    setReloaded((await reloadFolder(host, name)).hash === hash ? 'unchanged' : 'reloaded');
  }

  return (
    <li class="my-tool">
      <ToolButton tool={shown} onOpen={tool && !isForbidden ? () => onOpen(tool) : undefined}>
        <Picture name={picture} />
      </ToolButton>
      <div class="stack tight">
        {isForbidden && <p class="fine fault">{t().policy.notForYou}</p>}
        {tool && <ToolHealth tool={tool} />}
        {tool?.origin === 'user' && <Provenance tool={tool} entry={entry} />}
        {pin?.problem && (
          <div class="fine fault">
            <p>{words.broken}</p>
            <HostRemark text={pin.problem} />
          </div>
        )}
        {pin?.isOutdated && tool && <Newer pin={pin} tool={tool} onApprove={() => pinVersion(tool.name, tool.hash)} />}
        {pin && !pin.problem && !isForbidden && (
          <p class="fine success">{pin.isOneClick ? words.oneClick : words.withForm}</p>
        )}
        <div class="row wrap">
          <Button
            look="small"
            icon="pin"
            isDisabled={isForbidden && !pin}
            onClick={() =>
              pin ? attempt(host.call('ribbon.unpin', { id: pin.id })) : tool && pinVersion(tool.name, tool.hash)
            }
          >
            {pin ? words.unpin : words.pin}
          </Button>
          {pin && !pin.problem && (
            <Button look="quiet" isExpanded={showsIcons} onClick={() => setShowsIcons(!showsIcons)}>
              {words.icon}
            </Button>
          )}
          {tool?.origin === 'user' && allowsCode() && (
            <Button look="quiet" onClick={() => deskOf(services).open(tool)}>
              {t().script.editCode}
            </Button>
          )}
          {tool?.set === BAKED_SET && (
            <Button
              look="quiet"
              hint={words.reloadHint(`${tool.set}/${tool.name}`)}
              onClick={() => attempt(reload(tool))}
            >
              {words.reload}
            </Button>
          )}
          {tool?.origin === 'user' && (
            <Button look="quiet" isExpanded={showsVersions} onClick={() => setShowsVersions(!showsVersions)}>
              {t().sharing.versions}
            </Button>
          )}
        </div>
        {versions.problem && <ProblemNote problem={versions.problem} />}
        {tool?.origin === 'user' && versions.value && <versions.value.Versions tool={tool} />}
        {pin && showsIcons && (
          <PicturePicker value={picture} onChange={(icon) => pinVersion(pin.tool, pin.hash, icon)} />
        )}
        <p class="muted fine" role="status">
          {reloaded && words[reloaded]}
        </p>
      </div>
    </li>
  );
}

/** Both versions as their values say, since an edited tool's description may be out of date. */
function Newer({ pin, tool, onApprove }: { pin: Pin; tool: Tool; onApprove(): void }): JSX.Element {
  const { host, agent } = useServices();
  const names = useNames();
  const words = t().ribbon;
  const { value: approved } = useLoaded(() => host.call('tools.get', { name: pin.tool, hash: pin.hash }), [pin.hash]);
  const { value: versions } = useLoaded(() => host.call('tools.versions', { name: pin.tool }), [pin.hash, tool.hash]);
  const age = (hash: string): number => versions?.items.findIndex((version) => version.hash === hash) ?? -1;
  const wentBack = age(pin.hash) >= 0 && age(tool.hash) > age(pin.hash) && tool.origin === 'user';
  const describe = (version: Tool): string => describeTool(version, agent.tools.value, names, local(version.title));
  return (
    <div class="note warning">
      <Icon name="warning" />
      <div class="note-body">
        <strong>{words.outdated}</strong>
        <dl class="facts versions">
          <dt>{words.approved}</dt>
          <dd>{approved ? describe(approved) : local(pin.description)}</dd>
          <dt>{wentBack ? t().sharing.inUse : words.newer}</dt>
          <dd>{describe(tool)}</dd>
        </dl>
        {approved && approved.script !== tool.script && <p class="fine">{words.codeDiffers}</p>}
        <div>
          <Button look="small" onClick={onApprove}>
            {wentBack ? t().sharing.pinEarlier : words.approve}
          </Button>
        </div>
      </div>
    </div>
  );
}
