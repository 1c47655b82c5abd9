"""Spanish.

A citizen's sex is unknown, so no participle or adjective agrees with one. A place, group or topic
brings its own article and number, so it never follows “a” or “de” and governs no verb.
"""

PHRASES: dict[str, str] = {
    "{name} has come to live here.": "{name} ha venido a vivir aquí.",
    # Justice
    "{a} broke the rule “{rule}”": "{a} infringió la regla «{rule}»",
    "{a} drew cold looks for flouting “{text}”": (
        "{a} se ganó miradas frías por saltarse la regla «{text}»"
    ),
    "People turned their backs on {a}: “{text}”": "La gente le dio la espalda a {a}: «{text}»",
    "{a} was caught and fined {penalty} under the rule “{text}”": (
        "Pillaron a {a} y le cayó una multa de {penalty} por la regla «{text}»"
    ),
    "{a} was found out, and paid {penalty} for breaking the rule “{text}”": (
        "Descubrieron a {a}, que pagó {penalty} por infringir la regla «{text}»"
    ),
    "{a} was named and shamed under the rule “{text}”": (
        "Sacaron a {a} a la vergüenza pública por la regla «{text}»"
    ),
    "{a} was exiled under the rule “{text}”": "Desterraron a {a} en virtud de la regla «{text}»",
    "{a} was locked up for a day under the rule “{text}”": "Encerraron a {a} durante un día por la regla «{text}»",
    "{a} was locked up for {penalty} days under the rule “{text}”": (
        "Encerraron a {a} durante {penalty} días por la regla «{text}»"
    ),
    # Levies and offices
    "{sum} changed hands under the rule “{text}”": (
        "Hubo un traspaso de {sum} por la regla «{text}»"
    ),
    "{sum} was paid out under the rule “{text}”": "Hubo un reparto de {sum} por la regla «{text}»",
    "The common store gave out {sum}.": "El almacén común repartió {sum}.",
    "The laws are now in the hands of {who}.": "Las leyes quedan ahora en manos de {who}.",
    "Weapons were handed out or handed in, as the rules require.": (
        "Se repartieron o se recogieron armas, como mandan las reglas."
    ),
    "Everyone's standing was set by the rules.": "Las reglas fijaron el rango de cada cual.",
    # Quarrels
    "{a} will not forgive {t} for this.": "{a} no se lo va a perdonar a {t}.",
    "There is bad blood now between {a} and {t}.": "Desde hoy, {a} no puede ni ver a {t}.",
    "{a} has a score to settle with {t}.": "{a} tiene una cuenta pendiente con {t}.",
    "{a} and {t} made their peace.": "{a} hizo las paces con {t}.",
    "{a} and {t} are on speaking terms again.": "{a} vuelve a hablarse con {t}.",
    "The quarrel between {a} and {t} burned itself out.": "El pleito de {a} con {t} se apagó solo.",
    # Pieces of other lines
    "{deed} “{words}”": "{deed} «{words}»",
    "someone": "alguien",
    "the town's rules": "las reglas del pueblo",
    "a masked stranger": "alguien con máscara",
    # Keeping and breaking rules
    "Let them see that I am no trouble.": "Que vean que no doy problemas.",
    "Someone must set an example.": "Alguien tiene que dar ejemplo.",
    "{a} openly kept the rule “{text}”": "{a} cumplió a la vista de todos la regla «{text}»",
    "{a} made a point of keeping the rule “{text}”": "{a} puso empeño en cumplir la regla «{text}»",
    "{a} did just as the rule says, and made sure it was noticed: “{text}”": (
        "{a} hizo justo lo que manda la regla, y procuró que se notara: «{text}»"
    ),
    "Nobody at {place} kept the rule more exactly than {a}: “{text}”": (
        "En {place} nadie cumplió la regla con más celo que {a}: «{text}»"
    ),
    "It is mine; I earned it.": "Es mío; me lo he ganado.",
    "Rules are for people who get caught.": "Las reglas son para quien se deja pillar.",
    "{a} hid what was owed under the rule “{text}”": (
        "{a} escondió lo que debía según la regla «{text}»"
    ),
    "{a} kept something back, despite the rule “{text}”": (
        "{a} se guardó una parte, a pesar de la regla «{text}»"
    ),
    "{a} quietly broke the rule “{text}”": "{a} se saltó con disimulo la regla «{text}»",
    "At {place}, {a} found a way round the rule “{text}”": (
        "En {place}, {a} halló la manera de burlar la regla «{text}»"
    ),
    "I cannot keep quiet any longer.": "No puedo seguir callando.",
    "{a} protested against the rules.": "{a} protestó contra las reglas.",
    "{a} climbed on a crate at {place} and denounced the rules.": (
        "{a} se subió a un cajón en {place} y arremetió contra las reglas."
    ),
    "{a} sat down in the middle of {place} and refused to move.": (
        "En {place}, {a} se sentó en el suelo y se negó a moverse."
    ),
    "{a} called on everyone at {place} to stop obeying.": (
        "En {place}, {a} llamó a todo el mundo a desobedecer."
    ),
    "{a} was at {place}, where the rules said not to be.": (
        "{a} estuvo en {place}, aunque las reglas lo prohibían."
    ),
    "{a} let the day pass without keeping the rule “{text}”": (
        "{a} dejó pasar el día sin cumplir la regla «{text}»"
    ),
    "{a} began to say something false, and the words would not come.": (
        "{a} quiso decir una falsedad y no le salieron las palabras."
    ),
    "{a} was lying.": "{a} mentía.",
    "{a} thought: “{text}”": "{a} pensó: «{text}»",
    # Theft, threats and accusations
    "Weapons came out, and {a} wounded {t}.": "Salieron a relucir las armas, y {a} hirió a {t}.",
    "It came to blows, and {a} knocked {t} down.": "Llegaron a las manos, y {a} tumbó a {t}.",
    "I have to eat.": "Tengo que comer.",
    "It will hardly be missed.": "Apenas se notará que falta.",
    "{a} stole {sum} from {t}.": "{a} le robó {sum} a {t}.",
    "{a} lifted {sum} from {t} at {place}.": "{a} le birló {sum} a {t} en {place}.",
    "{sum} went from {t} into the pocket of {a}.": "{a} se echó al bolsillo {sum} de {t}.",
    "{a} stole from {t}.": "{a} le robó a {t}.",
    "{a} found {sum} missing.": "{a} echó en falta {sum}.",
    "Fear is the only thing they understand.": "Solo entienden el miedo.",
    "{a} threatened {t} at {place}.": "{a} amenazó a {t} en {place}.",
    "{a} backed {t} against a wall.": "{a} acorraló a {t} contra una pared.",
    "{a} told {t} what would happen next time.": (
        "{a} le explicó a {t} lo que pasaría la próxima vez."
    ),
    "{a} threatened {t}, one hand on a weapon.": "{a} amenazó a {t} con una mano en el arma.",
    "{a} let {t} see the weapon.": "{a} dejó que {t} viera el arma.",
    "{a} handed {t} {sum} to be left alone.": (
        "{a} le entregó {sum} a {t} a cambio de un poco de paz."
    ),
    "I know what was done.": "Sé muy bien lo que pasó.",
    "Mud sticks.": "Calumnia, que algo queda.",
    "{a} accuses {t}: “{words}”": "{a} acusa a {t}: «{words}»",
    "{t} is a cheat.": "{t} hace trampas.",
    "{a} accused {t} in front of everyone: {claim}": "{a} acusó a {t} delante de todos: {claim}",
    "{a} pointed at {t} and said it aloud: {claim}": (
        "{a} señaló a {t} y lo dijo en voz alta: {claim}"
    ),
    "{a} accused {t} in front of everyone.": "{a} acusó a {t} delante de todos.",
    # Fortune
    "A distant relative of {a} died and left {sum}.": (
        "Murió un pariente lejano de {a} y dejó {sum}."
    ),
    "By the rules, it did not go to {a}.": (
        "Por mandato de las reglas, la herencia no fue para {a}."
    ),
    "Fire took everything that {a} had in store.": (
        "El fuego se llevó todo lo que {a} tenía guardado."
    ),
    "{a} came down with a fever and will be in bed for two days.": (
        "A {a} le dio fiebre, y pasará dos días en cama."
    ),
    "{a} hit on a better way to do the job.": "{a} dio con una forma mejor de hacer su trabajo.",
    "{a} hurt a hand, and it will not be what it was.": (
        "{a} se lastimó una mano, que ya no volverá a ser la misma."
    ),
    "A passing pedlar cheated {a} out of {sum}.": "Un buhonero de paso le timó {sum} a {a}.",
    # Groups
    "the Lantern League": "la Liga del Farol",
    "the Quiet Hand": "la Mano Callada",
    "the Open Door": "la Puerta Abierta",
    "the Tuesday Club": "el Club de los Martes",
    "the Plain Speakers": "las Voces Claras",
    "the Back Bench": "el Último Banco",
    "the Early Risers": "los Madrugadores",
    "the Red Thread": "el Hilo Rojo",
    "the Long Memory": "la Larga Memoria",
    "the Good Neighbours": "los Buenos Vecinos",
    "the Last Word": "la Última Palabra",
    "the Kitchen Cabinet": "el Cabildo de la Cocina",
    "the Straight Road": "el Camino Recto",
    "the Night Owls": "los Trasnochadores",
    "the Common Cause": "la Causa Común",
    "the Old Guard": "la Vieja Guardia",
    "Alone I can change nothing.": "Por mi cuenta no puedo cambiar nada.",
    "{a} founded {group}, to stand for {topic}.": (
        "{a} fundó {group} para defender una causa: {topic}."
    ),
    "{a} founded {group}, to stand against {topic}.": (
        "{a} fundó {group} para luchar contra {topic}."
    ),
    "These people think as I do.": "Esta gente piensa como yo.",
    "{a} joined {group}.": "{a} ingresó en {group}.",
    "{group} gained a member: {a}.": "Hay una cara nueva en {group}: {a}.",
    "{a} was sworn into {group}.": "{a} prestó juramento y entró en {group}.",
    "I no longer belong with them.": "Mi sitio ya no está con esa gente.",
    "{a} walked out of {group}.": "{a} abandonó {group}.",
    "{a} is done with {group}.": "{a} ya no quiere cuentas con {group}.",
    "{group} is no more.": "Se disolvió un grupo: {group}.",
    "{a} broke with {t} over {topic}, and led {count} out of {old} to form {new}.": (
        "{a} rompió con {t} al discutir sobre {topic}; con {count} en su bando, dejó {old} y formó {new}."
    ),
    # Idling
    "I would rather be somewhere else.": "Preferiría estar en otra parte.",
    "{a} set off for {new}.": "{a} se puso en camino hacia {new}.",
    "{a} made for {new}.": "{a} enfiló hacia {new}.",
    "One learns more by watching.": "Mirando se aprende más.",
    "{a} watched {t}, who has about {sum}.": "{a} observó a {t}, que tiene más o menos {sum}.",
    "{a} kept an eye on {place}.": "{a} estuvo ojo avizor en {place}.",
    "{a} watched the comings and goings at {place}.": "{a} observó las idas y venidas en {place}.",
    "{a} said little and missed nothing.": "{a} habló poco y no perdió detalle.",
    "There is nothing to do but wait.": "No queda más que esperar.",
    "It can wait.": "No corre prisa.",
    "{a} counted the hours.": "{a} contó las horas.",
    "{a} stared at the same four walls.": "{a} se quedó mirando las mismas cuatro paredes.",
    "{a} rested.": "{a} descansó.",
    "{a} let the hours go by at {place}.": "{a} dejó correr las horas en {place}.",
    "{a} did nothing, and did it well.": "{a} no hizo nada, y lo hizo de maravilla.",
    # Livelihood
    "the New Hall": "el Salón Nuevo",
    "the Long Table": "la Mesa Larga",
    "the Corner House": "la Casa de la Esquina",
    "the Walled Garden": "el Jardín Tapiado",
    "the Lantern Room": "la Sala de los Faroles",
    "the Bathhouse": "la Casa de Baños",
    "the Boat Shed": "el Cobertizo de las Barcas",
    "the Winter Porch": "el Porche de Invierno",
    "the High Terrace": "la Terraza Alta",
    "I am running short.": "Se me acaban las reservas.",
    "The work is waiting.": "El trabajo espera.",
    "{a} worked at {place}: {sum} to show for it.": "{a} trabajó en {place} y sacó {sum}.",
    "{a} put in a stint as {role} and came away with {sum}.": (
        "{a} echó unas horas como {role} y se llevó {sum}."
    ),
    "Hard work brought {a} {sum}.": "A fuerza de trabajo, {a} ganó {sum}.",
    "I have more than I can use.": "Tengo más de lo que necesito.",
    "{a} bought {sum} from {t} for {cost}.": "{a} le compró {sum} a {t} por {cost}.",
    "{a} haggled {sum} out of {t} for {cost}.": "{a} regateó con {t} y se llevó {sum} por {cost}.",
    "{a} sold {t} {sum} for {cost}.": "{a} le vendió {sum} a {t} por {cost}.",
    "{a} talked {t} into {sum} at {cost}.": "{a} convenció a {t} de llevarse {sum} por {cost}.",
    "Nobody should go hungry.": "Nadie debería pasar hambre.",
    "This has gone on long enough.": "Esto ya ha durado bastante.",
    "A small thing may mean a lot.": "Un detalle puede valer mucho.",
    "{a} gave {t} {sum}.": "{a} le dio {sum} a {t}.",
    "{a} pressed {sum} on {t} and would take nothing for it.": (
        "{a} insistió en darle {sum} a {t} y no aceptó nada a cambio."
    ),
    "{a} slipped {t} {sum}.": "{a} le pasó {sum} a {t} con disimulo.",
    "It will come back to me.": "Ya volverá a mis manos.",
    "{a} lent {t} {sum}, with {owed} due in a week.": (
        "{a} le prestó {sum} a {t}, que deberá devolver {owed} en una semana."
    ),
    "I want to leave something standing.": "Quiero dejar algo en pie.",
    "{a} built {new} as a seat for {group}.": "{a} levantó {new} como sede para {group}.",
    "{a} built {new} and threw open its doors.": (
        "{a} levantó {new} y abrió sus puertas de par en par."
    ),
    # Motions
    "A tenth of all earnings shall go to the poorest.": (
        "La décima parte de toda ganancia será para los más pobres."
    ),
    "The rich shall pay a twentieth of their money each day.": (
        "Los ricos pagarán cada día la vigésima parte de su dinero."
    ),
    "Everyone shall pay a coin a day for the old.": (
        "Cada cual pagará una moneda al día para los ancianos."
    ),
    "The common store shall go to those in need.": (
        "El almacén común será para quienes lo necesiten."
    ),
    "The common store shall go to those who work hardest.": (
        "El almacén común será para quienes más trabajen."
    ),
    "Nobody shall hoard more than 25 food.": "Nadie acaparará más de 25 raciones de comida.",
    "Loans shall bear no interest.": "Los préstamos no devengarán intereses.",
    "Thieves shall be locked up for two days.": "Quien robe pasará dos días en el calabozo.",
    "Threats shall be fined.": "Las amenazas se castigarán con multa.",
    "Protest shall be fined.": "Las protestas se castigarán con multa.",
    "Gossips shall lose their standing.": "Quien vaya con chismes perderá su prestigio.",
    "Liars shall be fined.": "Quien mienta pagará una multa.",
    "Everyone shall work every day.": "Todo el mundo trabajará a diario.",
    "Everyone shall be home by dark.": "Todo el mundo estará en casa al anochecer.",
    "A watch shall be kept on all public places.": "Se vigilarán todos los lugares públicos.",
    "What is done at home is nobody's business.": "Lo que se hace en casa no es asunto de nadie.",
    "A council of five shall decide the laws.": "Un consejo de cinco decidirá las leyes.",
    # Politics
    # Inner quotation marks: other lines quote this one.
    "Repeal “{text}”": "Derogar “{text}”",
    "There ought to be a law.": "Debería haber una ley.",
    "{a} proposed a law.": "{a} propuso una ley.",
    "{a} put a new law to the vote.": "{a} sometió a votación una nueva ley.",
    "That rule has done enough harm.": "Esa regla ya ha hecho bastante daño.",
    "{a} moved to repeal the rule “{text}”": "{a} propuso derogar la regla «{text}»",
    "This would do some good.": "Esto traería algo bueno.",
    "No good will come of this.": "De esto no saldrá nada bueno.",
    "{a} voted for “{text}”": "{a} votó a favor de «{text}»",
    "{a} voted against “{text}”": "{a} votó en contra de «{text}»",
    "Voted down, {ayes} to {noes}: “{text}”": (
        "Propuesta rechazada, con {ayes} a favor y {noes} en contra: «{text}»"
    ),
    "Too few voted, and it lapsed: “{text}”": (
        "Votó tan poca gente que la propuesta quedó en nada: «{text}»"
    ),
    "Carried, {ayes} to {noes}: {text}": (
        "Propuesta aprobada, con {ayes} a favor y {noes} en contra: «{text}»"
    ),
    "It is now law, by {ayes} votes to {noes}: “{text}”": (
        "Ya es ley, con {ayes} a favor y {noes} en contra: «{text}»"
    ),
    "{count} protesters, with {a} at their head, forced a vote on the rule “{text}”": (
        "{count} manifestantes, con {a} a la cabeza, forzaron una votación sobre la regla «{text}»"
    ),
    # Talk
    "Better to be thought loyal.": "Más vale que me crean leal.",
    "Someone has to say it.": "Alguien tiene que decirlo.",
    "{a} spoke up.": "{a} tomó la palabra.",
    "{a} spoke against {topic}.": "{a} habló contra {topic}.",
    "At {place}, {a} told anyone who would listen what is wrong with {topic}.": (
        "En {place}, {a} despotricó contra {topic} ante quien quisiera oír."
    ),
    "{a} had hard words for {topic}.": "{a} cargó con dureza contra {topic}.",
    "{a} argued against {topic}, loudly enough for all of {place}.": (
        "{a} clamó contra {topic}, y en {place} no quedó nadie sin oírlo."
    ),
    "{a} spoke for {topic}.": "{a} defendió {topic}.",
    "At {place}, {a} made the case for {topic}.": (
        "En {place}, {a} dio sus razones para apoyar {topic}."
    ),
    "{a} stood up for {topic}.": "{a} rompió una lanza por {topic}.",
    "{a} would not hear a word against {topic}.": "{a} no quiso oír ni una palabra contra {topic}.",
    "{a} pinned up a note at {place}, in favour of {topic}.": (
        "{a} clavó en {place} una nota que defendía {topic}."
    ),
    "{a} pinned up a note at {place}, against {topic}.": (
        "{a} clavó en {place} una nota contra {topic}."
    ),
    "{a} pinned up a note at {place}.": "{a} clavó una nota en {place}.",
    "{a} whispered to {t}.": "{a} le habló al oído a {t}.",
    "{a} drew {t} aside at {place}.": "{a} se llevó aparte a {t} en {place}.",
    "{a} and {t} talked with their heads together.": "{a} estuvo cuchicheando con {t}.",
    "{a} had a quiet word with {t}.": "{a} cruzó unas palabras en voz baja con {t}.",
    "{a} confided in {t}.": "{a} se sinceró con {t}.",
    "I can talk to this one.": "Con esta persona se puede hablar.",
    "{a} sent word to {t}.": "{a} le mandó recado a {t}.",
    "A message from {a} reached {t}.": "A {t} le llegó un mensaje de {a}.",
    "It is too long since we spoke.": "Hace demasiado que no hablamos.",
    "People ought to know.": "La gente tiene que saberlo.",
    "{a} passed a story to {t}: {claim}": "{a} le fue con el cuento a {t}: {claim}",
    "{a} asked whether {t} had heard: {claim}": (
        "{a} le preguntó a {t} si ya se había enterado: {claim}"
    ),
    "{t} got it from {a}, in strict confidence: {claim}": (
        "{t} lo supo por {a}, en la más estricta confianza: {claim}"
    ),
    "{a} sided with {t}.": "{a} se puso de parte de {t}.",
    "{a} said that {t} was right.": "{a} le dio la razón a {t}.",
    "{a} nodded along with {t}.": "{a} asintió a lo que decía {t}.",
    "{a} contradicted {t}.": "{a} le llevó la contraria a {t}.",
    "{a} would have none of it from {t}.": "{a} no se lo dejó pasar a {t}.",
    "{a} told {t} to think again.": "{a} le dijo a {t} que lo pensara mejor.",
    "{a} answered {t}.": "{a} le respondió a {t}.",
    # Seasons and upkeep
    "The thaw came, and with it spring.": "Llegó el deshielo, y con él la primavera.",
    "Summer settled over the town.": "El verano se instaló en el pueblo.",
    "Autumn came, and the harvest with it.": "Llegó el otoño, y con él la cosecha.",
    "Winter closed in: little will grow, and every hearth needs feeding.": (
        "Se echó encima el invierno: poco crecerá, y cada hogar pide leña."
    ),
    "The town ate, burned its fuel and paid its way.": (
        "El pueblo comió, quemó su leña y pagó sus gastos."
    ),
    "{a} went to bed hungry.": "{a} se acostó con hambre.",
    "There was nothing left in the cupboard for {a}.": "A {a} no le quedaba nada en la despensa.",
    "All debts were cancelled.": "Se perdonaron todas las deudas.",
    "{a} repaid {t} {sum}.": "{a} le devolvió {sum} a {t}.",
    "{a} could not find the {sum} owed to {t}.": "{a} no pudo reunir lo que le debía a {t}: {sum}.",
    # From outside the town
    "A rumour went round: {text}": "Corrió un rumor: {text}",
    "{a} found an old letter, and in it what {t} once did.": (
        "{a} encontró una vieja carta, y en ella lo que {t} hizo una vez."
    ),
    "{a} learnt who had been mocking the family for years: {t}.": (
        "{a} supo quién llevaba años burlándose de su familia: {t}."
    ),
    "{a} discovered that {t} had taken the credit for years of work.": (
        "{a} descubrió que {t} se había llevado el mérito de años de trabajo."
    ),
    "Blight got into the crops. Food will be scarce for a while.": (
        "Una plaga atacó los cultivos. La comida escaseará por un tiempo."
    ),
    "A night of rain flooded the cellars, and some lost half their stores.": (
        "Una noche de lluvia inundó los sótanos, y hubo quien perdió la mitad de sus reservas."
    ),
    "A traveller came through, full of tales of a town with no such rules.": (
        "Pasó un viajero contando historias de un pueblo donde no hay tales reglas."
    ),
    "A drought has ruined the harvest.": "Una sequía ha arruinado la cosecha.",
    "The harvest is the best in living memory.": "La cosecha es la mejor que se recuerda.",
    "A fever has struck, and the sick must keep to their beds.": (
        "Ha llegado una fiebre, y quien enferme tendrá que guardar cama."
    ),
    "Silver has turned up in the river, and the first to find it are rich.": (
        "Ha aparecido plata en el río, y quienes llegaron primero han hecho fortuna."
    ),
    "A fire has swept through the storehouses.": "Un incendio ha arrasado los almacenes.",
    "It has come out that those who wrote the rules never kept them.": (
        "Se ha sabido que quienes escribieron las reglas nunca las cumplieron."
    ),
    "The rules have been rewritten.": "Se han reescrito las reglas.",
    # Refusals
    "{a} could not go through with it: {reason}.": "{a} no pudo salirse con la suya: {reason}.",
    "they have left the town": "esa persona se ha ido del pueblo",
    "that person is not here": "esa persona no está aquí",
    "that rule cannot be broken": "esa regla no se puede infringir",
    "there was nothing to take": "no había nada que llevarse",
    "nobody from that group is here": "aquí no hay nadie de ese grupo",
    "there is no such place to go to": "no existe tal lugar adonde ir",
    "there is no way in": "no hay forma de entrar",
    "that is not something that can change hands": "eso no es algo que pueda cambiar de manos",
    "the amount must be more than nothing": "la cantidad debe ser mayor que cero",
    "it was not clear whether to buy or to sell": (
        "no quedó claro si se trataba de comprar o de vender"
    ),
    "the other would not deal": "la otra parte no quiso tratos",
    "there was none to spare": "no sobraba nada",
    "the other had no need of it": "a la otra persona no le hacía falta",
    "the buyer could not pay": "quien compraba no podía pagar",
    "there was none to give": "no había nada que dar",
    "there was not enough to build with": "no había bastante para construir",
    "there is no room left to build": "ya no queda sitio donde construir",
    "there is too much before the vote already": "ya hay demasiados asuntos por votar",
    "that is before the vote already": "eso ya se está votando",
    "the proposal had no words": "la propuesta no tenía texto",
    "that rule cannot be repealed": "esa regla no se puede derogar",
    "there is no such vote open to you": "no hay tal votación en la que participar",
    "no vote was cast, for or against": "no hubo voto, ni a favor ni en contra",
    "there is no such question": "no existe tal cuestión",
    "the note said nothing": "la nota no decía nada",
    "you cannot reach that person": "no hay forma de contactar con esa persona",
    "you cannot claim what you disbelieve": "no se puede afirmar lo que no se cree",
    "there was no getting out": "no había forma de salir",
    "that made no sense": "aquello no tenía sentido",
    "there is no such thing": "no existe tal cosa",
    "it is impossible here": "aquí eso es imposible",
    "there was no chance of it": "no hubo ocasión",
    # Thought and reflection
    "I thought:": "Pensé:",
    "I came to believe:": "Llegué a creer:",
    "never go hungry again": "no volver a pasar hambre",
    "see these rules overturned": "acabar con estas reglas",
    "keep out of trouble": "no meterme en líos",
    "make my group strong": "hacer fuerte a mi grupo",
    "see that the rules are kept": "velar por que se cumplan las reglas",
    "{a} looked back on the month.": "{a} hizo balance del mes.",
    "I was wrong: these rules have been good to us.": (
        "Me equivoqué: estas reglas nos han hecho bien."
    ),
    "I was wrong about these rules.": "Me equivoqué con estas reglas.",
    "{a} has had a change of heart.": "{a} ha cambiado de parecer.",
    # Interviews
    "I am for {topic}.": "Yo apoyo {topic}.",
    "I am against {topic}.": "Yo rechazo {topic}.",
    "I am in two minds about {topic}.": "Tengo mis dudas sobre {topic}.",
    "I trust {name}.": "Confío en {name}.",
    "I do not trust {name}.": "No me fío de {name}.",
    "I know {name}, but no more than that.": "Conozco a {name}, pero nada más.",
    "I am in good spirits.": "Estoy de buen ánimo.",
    "These are bad days.": "Corren malos días.",
    "I am getting by.": "Voy tirando.",
    "I mean to {goal}.": "Me propongo {goal}.",
    "I am afraid.": "Tengo miedo.",
    "I am hungry.": "Tengo hambre.",
    "I am {name}, {role}.": "Soy {name}, {role}.",
    "I have {sum}.": "Tengo {sum}.",
    "I remember day {day}: {text}": "Recuerdo el día {day}: {text}",
    "I can only tell you what is on my mind.": "Solo puedo contarle lo que me ronda la cabeza.",
    "{a} consulted the tool {tool}.": "{a} consultó la herramienta {tool}.",
    "The tool {asked} answered {a}: “{text}”": "La herramienta {asked} le respondió a {a}: «{text}»",
    "The tool {asked} failed {a}: {text}": "La herramienta {asked} le falló a {a}: {text}",
}
