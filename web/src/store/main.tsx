import { start } from '../ui/start';
import { App } from './app';
import { acceptHandedToken } from './login/session';
import './styles/index.css';

acceptHandedToken();
start(App, /^\/(?!admin|docs|assets)/);
