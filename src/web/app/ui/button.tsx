import './button.css';
import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, JSX } from 'preact';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly label: string;
  /** With an icon, the label is shown only if `showsLabel`. */
  readonly icon?: LucideIcon;
  readonly showsLabel?: boolean;
  readonly isPrimary?: boolean;
}

export function Button({
  label,
  icon: Icon,
  showsLabel = !Icon,
  isPrimary,
  ...attributes
}: ButtonProps): JSX.Element {
  const naming = showsLabel ? {} : { 'aria-label': label, title: label };
  return (
    <button type="button" class={isPrimary ? 'button primary' : 'button'} {...naming} {...attributes}>
      {Icon && <Icon size={18} aria-hidden />}
      {showsLabel && <span>{label}</span>}
    </button>
  );
}
