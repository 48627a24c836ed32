// Turnstile's and hCaptcha's widgets are drawn by the same call.
import { useRef } from 'preact/hooks';
import { shop } from '../../api/shop';
import { useLoad } from '../../lib/load';
import { Loaded } from '../../ui/states';
import { t } from '../text';

interface Widget {
  render(place: HTMLElement, options: { sitekey: string; callback: (answer: string) => void }): unknown;
}

declare global {
  interface Window {
    turnstile?: Widget;
    hcaptcha?: Widget;
    onCaptchaReady?: () => void;
  }
}

const loadedWidget = () => window.turnstile ?? window.hcaptcha;

function loadScript(address: string) {
  const url = new URL(address);
  url.searchParams.set('render', 'explicit');
  url.searchParams.set('onload', 'onCaptchaReady');
  return new Promise<void>((resolve) => {
    window.onCaptchaReady = resolve;
    document.head.append(Object.assign(document.createElement('script'), { src: url.href, onerror: resolve }));
  });
}

export function Captcha({ onAnswer }: { onAnswer: (answer: string) => void }) {
  const place = useRef<HTMLDivElement>(null);
  const drawing = useLoad(async () => {
    if (shop.captcha && !loadedWidget()) await loadScript(shop.captcha.script_url);
    const widget = loadedWidget();
    if (!shop.captcha || !widget || !place.current) throw new Error(t('The check could not be loaded.'));
    widget.render(place.current, { sitekey: shop.captcha.site_key, callback: onAnswer });
    return true;
  });
  return (
    <>
      <Loaded of={drawing}>{() => null}</Loaded>
      <div ref={place} />
    </>
  );
}
