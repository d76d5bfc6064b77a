import './notices.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { dismiss, notices } from '../notices.ts';
import { Button } from './button.tsx';

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.kind}`}>
          <span>{notice.text}</span>
          <div>
            {notice.offers.map(({ label, action }) => (
              <Button key={label} label={label} class="button offer" onClick={() => action()} />
            ))}
            {notice.kind !== 'stoppage' && (
              <Button label="Dismiss" icon={X} onClick={() => dismiss(notice)} />
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
