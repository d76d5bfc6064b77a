import { installMoreRules } from '../../core/more-rules/install.ts';
import './worker.ts';

installMoreRules();
