#!/usr/bin/env node
import '../dist/bowl-card.js';
