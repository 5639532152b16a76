#include "make/sheets/phrases.hpp"

#include <array>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// The translations are a language model's.
constexpr std::array<Phrases, 9> translations = {{
    {"en",
     "Word puzzle",
     "Name",
     "Date",
     "Puzzle {0} of {1}",
     "Find words of {0} {0|letter|letters} or more. Go from tile to tile: {1}{2}. Use a tile only "
     "once in a word.",
     "across, up, down or diagonally",
     "across, up or down",
     ", also over an edge to the other side",
     "<b>{0} special {0|word|words}</b> {0|is|are} hidden here, of {1} letters.",
     " and ",
     "Letters",
     "Words",
     "I found",
     "All",
     "Answers:",
     "{0} {0|word|words}, {1} {1|point|points}",
     "{0} {0|letter|letters}:",
     "Find <b>{0} {0|word|words}</b>.",
     "A word runs in a straight line: {0}{1}.",
     "It may run backwards.",
     "No word runs backwards.",
     "across, down or diagonally",
     "across or down",
     "Find <b>{0} {0|word|words}</b> that together use every letter exactly once. Go from letter "
     "to letter: {1}{2}. Routes do not cross.",
     "One word or phrase names the theme, and touches two opposite sides."},
    {"de",
     "Worträtsel",
     "Name",
     "Datum",
     "Rätsel {0} von {1}",
     "Finde Wörter mit mindestens {0} Buchstaben. Gehe von Feld zu Feld: {1}{2}. Benutze jedes "
     "Feld "
     "in einem Wort nur einmal.",
     "waagerecht, senkrecht oder diagonal",
     "waagerecht oder senkrecht",
     ", auch über den Rand auf die andere Seite",
     "Hier {0|ist|sind} <b>{0} {0|besonderes Wort|besondere Wörter}</b> mit {1} Buchstaben "
     "versteckt.",
     " und ",
     "Buchstaben",
     "Wörter",
     "Gefunden",
     "Alle",
     "Lösungen:",
     "{0} {0|Wort|Wörter}, {1} {1|Punkt|Punkte}",
     "{0} {0|Buchstabe|Buchstaben}:",
     "Finde <b>{0} {0|Wort|Wörter}</b>.",
     "Ein Wort steht in einer geraden Linie: {0}{1}.",
     "Es kann auch rückwärts stehen.",
     "Kein Wort steht rückwärts.",
     "waagerecht, senkrecht oder diagonal",
     "waagerecht oder senkrecht",
     "Finde <b>{0} {0|Wort|Wörter}</b>, die zusammen jeden Buchstaben genau einmal benutzen. Gehe "
     "von Buchstabe zu Buchstabe: {1}{2}. Die Wege kreuzen sich nicht.",
     "Ein Begriff nennt das Thema und berührt zwei gegenüberliegende Seiten."},
    {"es",
     "Juego de palabras",
     "Nombre",
     "Fecha",
     "Juego {0} de {1}",
     "Busca palabras de {0} {0|letra|letras} o más. Pasa de una casilla a otra vecina: {1}{2}. Usa "
     "cada casilla solo una vez en cada palabra.",
     "en horizontal, en vertical o en diagonal",
     "en horizontal o en vertical",
     ", también cruzando un borde hasta el lado opuesto",
     "Aquí se {0|esconde|esconden} <b>{0} {0|palabra especial|palabras especiales}</b>, de {1} "
     "{2|letra|letras}.",
     " y ",
     "Letras",
     "Palabras",
     "Encontré",
     "Total",
     "Soluciones:",
     "{0} {0|palabra|palabras}, {1} {1|punto|puntos}",
     "{0} {0|letra|letras}:",
     "Busca <b>{0} {0|palabra|palabras}</b>.",
     "Cada palabra va en línea recta: {0}{1}.",
     "Puede ir al revés.",
     "Ninguna va al revés.",
     "en horizontal, en vertical o en diagonal",
     "en horizontal o en vertical",
     "Busca <b>{0} {0|palabra|palabras}</b> que, juntas, usen cada letra una sola vez. Pasa de una "
     "letra a otra vecina: {1}{2}. Los caminos no se cruzan.",
     "Una palabra o expresión da el tema y toca dos lados opuestos."},
    {"fr",
     "Grille de mots",
     "Nom",
     "Date",
     "Grille {0} sur {1}",
     "Trouve des mots de {0} {0|lettre|lettres} ou plus. Passe d’une case à une case "
     "voisine&nbsp;: {1}{2}. Utilise chaque case une seule fois par mot.",
     "à l’horizontale, à la verticale ou en diagonale",
     "à l’horizontale ou à la verticale",
     ", même en franchissant un bord vers le côté opposé",
     "<b>{0} {0|mot spécial|mots spéciaux}</b> de {1} {2|lettre|lettres} se {0|cache|cachent} ici.",
     " et ",
     "Lettres",
     "Mots",
     "J’ai trouvé",
     "Total",
     "Solutions&nbsp;:",
     "{0} {0|mot|mots}, {1} {1|point|points}",
     "{0} {0|lettre|lettres}&nbsp;:",
     "Trouve <b>{0} {0|mot|mots}</b>.",
     "Chaque mot suit une ligne droite&nbsp;: {0}{1}.",
     "Il peut être écrit à l’envers.",
     "Aucun mot n’est écrit à l’envers.",
     "à l’horizontale, à la verticale ou en diagonale",
     "à l’horizontale ou à la verticale",
     "Trouve <b>{0} {0|mot|mots}</b> qui, ensemble, utilisent chaque lettre une seule fois. Passe "
     "d’une lettre à une lettre voisine&nbsp;: {1}{2}. Les chemins ne se croisent pas.",
     "Un mot ou une expression donne le thème et touche deux côtés opposés."},
    {"it",
     "Gioco di parole",
     "Nome",
     "Data",
     "Gioco {0} di {1}",
     "Trova parole di almeno {0} {0|lettera|lettere}. Passa da una casella a una vicina: {1}{2}. "
     "Usa ogni casella una sola volta per parola.",
     "in orizzontale, in verticale o in diagonale",
     "in orizzontale o in verticale",
     ", anche oltre un bordo fino al lato opposto",
     "Qui si {0|nasconde|nascondono} <b>{0} {0|parola speciale|parole speciali}</b>, di {1} "
     "{2|lettera|lettere}.",
     " e ",
     "Lettere",
     "Parole",
     "Ho trovato",
     "Totale",
     "Soluzioni:",
     "{0} {0|parola|parole}, {1} {1|punto|punti}",
     "{0} {0|lettera|lettere}:",
     "Trova <b>{0} {0|parola|parole}</b>.",
     "Ogni parola segue una linea retta: {0}{1}.",
     "Può essere scritta al contrario.",
     "Nessuna è scritta al contrario.",
     "in orizzontale, in verticale o in diagonale",
     "in orizzontale o in verticale",
     "Trova <b>{0} {0|parola|parole}</b> che insieme usino ogni lettera una sola volta. Passa da "
     "una lettera a una vicina: {1}{2}. I percorsi non si incrociano.",
     "Una parola o un’espressione indica il tema e tocca due lati opposti."},
    {"nl",
     "Woordpuzzel",
     "Naam",
     "Datum",
     "Puzzel {0} van {1}",
     "Zoek woorden van {0} {0|letter|letters} of meer. Ga van vakje naar vakje: {1}{2}. Gebruik "
     "elk "
     "vakje maar één keer per woord.",
     "horizontaal, verticaal of diagonaal",
     "horizontaal of verticaal",
     ", ook over de rand naar de andere kant",
     "Hier {0|is|zijn} <b>{0} {0|speciaal woord|speciale woorden}</b> van {1} {2|letter|letters} "
     "verstopt.",
     " en ",
     "Letters",
     "Woorden",
     "Gevonden",
     "Totaal",
     "Oplossingen:",
     "{0} {0|woord|woorden}, {1} {1|punt|punten}",
     "{0} {0|letter|letters}:",
     "Zoek <b>{0} {0|woord|woorden}</b>.",
     "Een woord staat in een rechte lijn: {0}{1}.",
     "Het kan ook achterstevoren staan.",
     "Geen woord staat achterstevoren.",
     "horizontaal, verticaal of diagonaal",
     "horizontaal of verticaal",
     "Zoek <b>{0} {0|woord|woorden}</b> die samen elke letter precies één keer gebruiken. Ga van "
     "letter naar letter: {1}{2}. De routes kruisen elkaar niet.",
     "Eén woord of uitdrukking noemt het thema en raakt twee tegenoverliggende zijden."},
    {"pl",
     "Łamigłówka słowna",
     "Imię",
     "Data",
     "Łamigłówka {0} z {1}",
     "Znajdź słowa, które mają co najmniej {0} {0|literę|litery|liter}. Przechodź z pola na "
     "sąsiednie pole: {1}{2}. W jednym słowie użyj każdego pola tylko raz.",
     "poziomo, pionowo lub po skosie",
     "poziomo lub pionowo",
     ", także przez krawędź na drugą stronę",
     "Ukryto tu <b>{0} {0|specjalne słowo|specjalne słowa|specjalnych słów}</b>. Liczba liter: "
     "{1}.",
     " i ",
     "Litery",
     "Słowa",
     "Znalezione",
     "Razem",
     "Rozwiązania:",
     "{0} {0|słowo|słowa|słów}, {1} {1|punkt|punkty|punktów}",
     "{0} {0|litera|litery|liter}:",
     "Znajdź <b>{0} {0|słowo|słowa|słów}</b>.",
     "Każde słowo biegnie w linii prostej: {0}{1}.",
     "Może być zapisane wspak.",
     "Żadne nie jest zapisane wspak.",
     "poziomo, pionowo lub po skosie",
     "poziomo lub pionowo",
     "Znajdź <b>{0} {0|słowo|słowa|słów}</b> tak, aby każdej litery użyć dokładnie raz. Przechodź "
     "z litery na sąsiednią: {1}{2}. Ścieżki się nie krzyżują.",
     "Jedno słowo lub wyrażenie podaje temat i dotyka dwóch przeciwległych boków."},
    {"pt",
     "Jogo de palavras",
     "Nome",
     "Data",
     "Jogo {0} de {1}",
     "Encontre palavras de {0} {0|letra|letras} ou mais. Passe de uma casa para outra vizinha: "
     "{1}{2}. Use cada casa só uma vez em cada palavra.",
     "na horizontal, na vertical ou na diagonal",
     "na horizontal ou na vertical",
     ", também atravessando uma borda para o lado oposto",
     "Aqui há <b>{0} {0|palavra especial|palavras especiais}</b> {0|escondida|escondidas}, de {1} "
     "{2|letra|letras}.",
     " e ",
     "Letras",
     "Palavras",
     "Encontrei",
     "Total",
     "Soluções:",
     "{0} {0|palavra|palavras}, {1} {1|ponto|pontos}",
     "{0} {0|letra|letras}:",
     "Encontre <b>{0} {0|palavra|palavras}</b>.",
     "Cada palavra segue uma linha reta: {0}{1}.",
     "Pode estar de trás para a frente.",
     "Nenhuma está de trás para a frente.",
     "na horizontal, na vertical ou na diagonal",
     "na horizontal ou na vertical",
     "Encontre <b>{0} {0|palavra|palavras}</b> que, juntas, usem cada letra uma só vez. Passe de "
     "uma letra para outra vizinha: {1}{2}. Os caminhos não se cruzam.",
     "Uma palavra ou expressão dá o tema e toca dois lados opostos."},
    {"ru",
     "Найди слова",
     "Имя",
     "Дата",
     "Задание {0} из {1}",
     "Найди слова не короче {0} {0|буквы|букв|букв}. Переходи с клетки на соседнюю: {1}{2}. В "
     "одном "
     "слове используй каждую клетку только один раз.",
     "по горизонтали, по вертикали или по диагонали",
     "по горизонтали или по вертикали",
     ", в том числе через край на другую сторону",
     "Здесь спрятано <b>{0} {0|особое слово|особых слова|особых слов}</b> из {1} "
     "{2|буквы|букв|букв}.",
     " и ",
     "Буквы",
     "Слова",
     "Найдено",
     "Всего",
     "Ответы:",
     "{0} {0|слово|слова|слов}, {1} {1|очко|очка|очков}",
     "{0} {0|буква|буквы|букв}:",
     "Найди <b>{0} {0|слово|слова|слов}</b>.",
     "Каждое слово идёт по прямой: {0}{1}.",
     "Оно может читаться задом наперёд.",
     "Задом наперёд слова не читаются.",
     "по горизонтали, по вертикали или по диагонали",
     "по горизонтали или по вертикали",
     "Найди <b>{0} {0|слово|слова|слов}</b> так, чтобы использовать каждую букву ровно один раз. "
     "Переходи с буквы на соседнюю: {1}{2}. Пути не пересекаются.",
     "Одно слово или выражение называет тему и касается двух противоположных сторон."},
}};

// As the Unicode CLDR has it for whole numbers.
int plural_form(std::string_view language, std::int64_t number) {
  const std::int64_t last = number % 100 / 10 == 1 ? 0 : number % 10;
  if (number == 1 || (language == "fr" && number == 0) || (language == "ru" && last == 1)) return 0;
  const bool has_few = language == "pl" || language == "ru";
  return !has_few || (last >= 2 && last <= 4) ? 1 : 2;
}

}  // namespace

const Phrases& Phrases::of(Language language) {
  for (const Phrases& phrases : translations) {
    if (phrases.language == language.code()) return phrases;
  }
  return translations[0];
}

std::string Phrases::filled(std::string_view phrase,
                            std::initializer_list<std::string> arguments) const {
  std::string text(take_until(phrase, '{'));
  for (; !phrase.empty(); text += take_until(phrase, '{')) {
    std::string_view forms = take_until(phrase, '}');
    const std::string& argument = std::data(arguments)[take_until(forms, '|')[0] - '0'];
    std::string_view chosen = argument;
    if (!forms.empty()) {
      for (int form = plural_form(language, whole_number(argument).value_or(0)); form >= 0; --form)
        chosen = take_until(forms, '|');
    }
    text += chosen;
  }
  return text;
}

}  // namespace boggle::detail
