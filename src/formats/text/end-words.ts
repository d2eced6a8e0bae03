// The words that people write for the two ends of a maze, in lower case.

export const START_WORDS =
  'start begin entrance entry enter in inicio início entrada départ depart début entrée eingang старт вход 起点 起點 入口 开始 開始 スタート 시작 출발';

export const GOAL_WORDS =
  'goal end finish exit out target fin fim meta salida saída saida arrivée sortie ziel ausgang финиш выход 终点 終點 出口 结束 ゴール 도착';
