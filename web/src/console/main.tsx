import { start } from '../ui/start';
import { App } from './app';
import './styles/index.css';

start(App, /^\/admin(\/|$)/);
