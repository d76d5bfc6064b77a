import './notices.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './button.tsx';
import { useApp } from '../model/app.ts';

export function NoticeList(): JSX.Element {
  const { notices } = useApp();
  return (
    <div class="notices" role="status">
      {notices.shown.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.kind}`}>
          <span>{notice.text}</span>
          <div>
            {notice.offers.map(({ label, action }) => (
              <Button key={label} label={label} class="button offer" onClick={() => action()} />
            ))}
            {notice.kind !== 'stoppage' && (
              <Button label="Dismiss" icon={X} onClick={() => notices.dismiss(notice)} />
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
