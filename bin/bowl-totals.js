#!/usr/bin/env node
import '../dist/bowl-totals.js';
