# Model-written. The tree of JSON cards: category, subcategory, and the words that file a fact there.
version: 1
categories:
  health:
    allergies: allergy allergic intolerant
    doctors: doctor dr dentist cardiologist gp check-up
    medicines: medicine medication tablet pill prescribed dose
    conditions: health blood asthma diabetes diabetic migraine
  work:
    position: work job title promoted engineer manager teacher nurse employer career
    team: team colleague office boss
  home:
    address: live address moved home flat house
    vehicles: car bike drive
  schedule:
    week: weekend weekday morning evening schedule routine
    dates: birthday anniversary appointment deadline
  technology:
    tools: technology python javascript rust code programming laptop database
  hobbies:
    pastimes: hobby project garden allotment choir chess swim hike
  travel:
    trips: travel trip flight fly passport seat holiday
  preferences:
    tastes: prefer favourite favorite like love hate dislike vegetarian vegan
