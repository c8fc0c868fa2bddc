# Written by a large language model, from the prompts alone. Recorded, not run.
- turns:
  - 'Request: Morning! Hope the move went well. I''m rewriting the p-chem lab handout, and the students always complain that the benzene example is too big to follow, so I''m switching to something smaller. Could you get me the standard entropy of gaseous sulfur dioxide at 350 K? In J/mol/K please, or they''ll panic.'
  reply: report(entropy(molecule("sulfur dioxide"), temperature=350), unit="J/mol/K")
- turns:
  - 'Request: So our reactor guy insists the shift stage is thermodynamically dead above a certain point, and we''ve argued about it for 3 weeks now. We run over a copper catalyst, but forget that, I only care about the gas. What''s the free energy change for CO + H2O -> CO2 + H2 at 500 K and at 900 K? kJ/mol.'
  reply: report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=[500, 900]), unit="kJ/mol")
- turns:
  - 'Request: Dear Dr Okafor, I am a second-year student in the matrix isolation group. We see an unassigned band near 1767 cm-1 in our argon matrices and my supervisor suspects formic acid. Would you be so kind as to compute the infrared spectrum of formic acid with the BLYP functional? Many thanks in advance.'
  reply: |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formic acid")))
- turns:
  - |-
    Request: Dear Dr Okafor, I am a second-year student in the matrix isolation group. We see an unassigned band near 1767 cm-1 in our argon matrices and my supervisor suspects formic acid. Would you be so kind as to compute the infrared spectrum of formic acid with the BLYP functional? Many thanks in advance.
    Request: 1
  reply: |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formic acid")))
- turns:
  - 'Request: ok so referee 2 (of course) thinks our isotope effect is too large to be real. Before I write something rude I''d like a number to lean on. Can you work out the zero-point energy of ordinary methane minus that of fully deuterated methane, in kcal/mol? No rush, the reply isn''t due for 10 days.'
  reply: report(zero_point_energy(molecule("methane")) - zero_point_energy(set_isotope(molecule("methane"), "D", every=True)), unit="kcal/mol")
- turns:
  - 'Request: We''ve got beamtime next month and I have to choose the photon range. Last time, with acetone, we started too high and missed the onset completely, which was embarrassing. This time the sample is furan. Could you give me its adiabatic ionisation energy in eV?'
  reply: report(ionisation_energy(molecule("furan"), relax=True), unit="eV")
- turns:
  - 'Request: I was telling the group about the old methylene controversy over lunch and nobody believed that theory won that one. The classic papers used CI, but I''m curious how plain PBE does. Please get the singlet-triplet splitting of CH2, letting each state find its own geometry, in kcal/mol.'
  reply: |-
    method(functional="PBE")
    report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")
- turns:
  - 'Request: Hi, formulation team here. We''ve been told to get rid of dichloromethane in the process and ethanol is the front-runner to replace it. I''m not a computational person, so apologies if this is naive, but could you calculate the solvation energy of acetamide in ethanol? kJ/mol is what our spreadsheet uses.'
  reply: |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("acetamide")), unit="kJ/mol")
- turns:
  - 'Request: I''m giving the departmental talk on Friday and slide 14 is a wall of text. A picture would save it. The pyrrole one you made last year looked great, so could you optimise pyridine and send me a cube file of its LUMO? I''ll do the rendering myself.'
  reply: report(orbital_cube(relax(molecule("pyridine")), orbital="LUMO"))
- turns:
  - 'Request: Been fighting with a force field all week. The charges I inherited came out of some AM1 script a postdoc wrote in 2011, and I don''t trust them as far as I can throw them. As a sanity check, would you get me Mulliken charges for acetonitrile? Nothing fancy.'
  reply: report(atomic_charges(molecule("acetonitrile")))
- turns:
  - 'Request: Our microwave spectrum of 1-propanol is a forest, and we suspect several rotamers survive the expansion in neon. It would help enormously to know what''s in the nozzle to begin with. Could you rank the 4 lowest conformers and give me their populations at 320 K?'
  reply: report(conformer_ranking(molecule("1-propanol"), count=4, temperature=320))
- turns:
  - 'Request: For the problem set I want the students to fit a Morse curve by themselves, rather than copy the H2 one out of the book like every year. Would you generate the data? Energies of hydrogen fluoride at bond lengths of 0.8, 0.9, 1.0, 1.1 and 1.3 angstrom. Just the raw points, they do the rest.'
  reply: report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.3])))
- turns:
  - 'Request: Funny thing came up in my viva rehearsal: I said phosphines keep their configuration and amines don''t, was asked for a number, and completely froze. I know the ammonia value by heart now. Could you compute the inversion barrier of PH3 for me, in kJ/mol, so it doesn''t happen again?'
  reply: report(inversion_barrier(molecule("PH3")), unit="kJ/mol")
- turns:
  - 'Request: Hey, the queue is finally empty, so let''s use it. I put two waters in "my dimer.xyz" and I''d like to watch whether the hydrogen bond holds together when it''s a bit warm. Run molecular dynamics on it at 150 K for 400 fs, please. Take 2 nodes if you need them, and I owe you a coffee.'
  reply: report(molecular_dynamics(structure("my dimer.xyz"), temperature=150, duration=400))
- turns:
  - 'Request: We''re picking an additive for the electrolyte and the boss wants a shortlist by tomorrow. The lithium salt is already fixed, so that''s not the question. The candidates are acetonitrile, dimethyl carbonate, ethylene carbonate and tetrahydrofuran. Please calculate the HOMO energy of each and sort them from the lowest up.'
  reply: report(ranked(homo(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"]))))
- turns:
  - 'Request: Greetings from the mass spec basement. We do chemical ionisation with isobutane, and one analyte is giving us far more signal than I expected. The tables are probably right, but I''d like an independent opinion. What do you get for the proton affinity of dimethylamine with B3LYP?'
  reply: |-
    method(functional="B3LYP")
    report(proton_affinity(molecule("dimethylamine")))
- turns:
  - 'Request: I''m tidying up a combustion mechanism with 212 reactions and one of the thermo entries looks like a typo from the eighties. I don''t need the whole mechanism redone, don''t worry. All I need is the O-O bond dissociation enthalpy of hydrogen peroxide, in kcal/mol, to see which source to believe.'
  reply: report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")
- turns:
  - 'Request: How much heat comes out when a mole of methanol vapour burns completely to CO2 and steam?'
  reply: report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"], coefficients=(1, 1.5, 1, 2)))
- turns:
  - 'Request: I need to know how many joules it takes to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K.'
  reply: report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")
- turns:
  - |-
    Request: I need to know how many joules it takes to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K.
    Request: 1
  reply: report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")
- turns:
  - 'Request: Would N2O4 fall apart into NO2 of its own accord at 400 K and 1 bar?'
  reply: report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=400, pressure=1))
- turns:
  - 'Request: If I put nitrous oxide in the FTIR gas cell, where will the peaks show up and how strong will they be?'
  reply: report(ir_intensities(molecule("nitrous oxide")))
- turns:
  - 'Request: Swap the hydrogen in HCl for deuterium. At what wavenumber does it vibrate then?'
  reply: report(frequencies(set_isotope(molecule("HCl"), "D")))
- turns:
  - 'Request: What does it cost to knock one electron out of hydrogen sulfide, before the nuclei have time to move?'
  reply: report(ionisation_energy(molecule("hydrogen sulfide")))
- turns:
  - 'Request: Does the cyano radical want an extra electron, and by how many eV?'
  reply: report(electron_affinity(molecule("cyano radical")), unit="eV")
- turns:
  - 'Request: Show me where the unpaired electron lives in the allyl radical, as something I can load into VMD.'
  reply: report(density_cube(molecule("allyl radical"), spin_density=True))
- turns:
  - 'Request: How much happier is urea sitting in water than out in vacuum, energy-wise?'
  reply: |-
    method(solvent="water")
    report(solvation_energy(molecule("urea")))
- turns:
  - 'Request: How easily does a static electric field distort the electron cloud of carbon disulfide?'
  reply: report(polarizability(molecule("carbon disulfide")))
- turns:
  - 'Request: In formamide, which atoms end up a bit positive and which a bit negative? A number for each, please.'
  reply: report(atomic_charges(molecule("formamide")))
- turns:
  - 'Request: Which of its floppy shapes does ethylene glycol prefer, and what fraction of the molecules is in each?'
  reply: report(conformer_ranking(molecule("ethylene glycol")))
- turns:
  - 'Request: How hard is it to spin the methyl group of methylamine all the way round the C-N bond?'
  reply: report(rotation_barrier(molecule("methylamine"), elements="C-N"))
- turns:
  - 'Request: How high is the hill that HNC has to get over to turn into HCN?'
  reply: report(neb(molecule("HNC"), molecule("HCN")))
- turns:
  - 'Request: Let an ammonia molecule jiggle about at 500 K for a quarter of a picosecond and send me the movie.'
  reply: report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=250))
- turns:
  - 'Request: With no solvent around, which gives up its proton more readily, acetic acid or phenol?'
  reply: report(ranked(gas_phase_acidity(molecule(["acetic acid", "phenol"]))))
- turns:
  - 'Request: dHf ketene, kJ/mol'
  reply: report(formation_enthalpy(molecule("ketene")), unit="kJ/mol")
- turns:
  - 'Request: H3O+ bond angle?'
  reply: report(relax(molecule("H3O+")))
- turns:
  - 'Request: thiophene HOMO-1 cube pls'
  reply: report(orbital_cube(molecule("thiophene"), orbital="HOMO-1"))
- turns:
  - 'Request: ESP cube, water.xyz, hgrid 0.35'
  reply: |-
    method(hgrid=0.35)
    report(potential_cube(structure("water.xyz")))
- turns:
  - 'Request: n-pentane conformers, top 3, D3'
  reply: |-
    method(dispersion="d3")
    report(conformer_ranking(molecule("n-pentane"), count=3))
- turns:
  - 'Request: ethane rot. barrier, rigid, meV'
  reply: report(rotation_barrier(molecule("ethane"), relax=False), unit="meV")
- turns:
  - 'Request: AIMD methanol 350K 600 steps dt 0.4 fs'
  reply: report(molecular_dynamics(molecule("methanol"), temperature=350, steps=600, timestep=0.4))
- turns:
  - 'Request: adiab. EA NO2'
  reply: report(electron_affinity(molecule("NO2"), relax=True))
- turns:
  - |-
    Current study:
    report(
        reaction_gibbs_energy(
            [molecule("nitrogen"), molecule("hydrogen")], [molecule("ammonia")],
            coefficients=(1, 3, 2),
        ),
    )
    Request: Right, but the plant runs at 700 K and 150 bar.
  reply: |-
    report(
        reaction_gibbs_energy(
            [molecule("nitrogen"), molecule("hydrogen")], [molecule("ammonia")],
            coefficients=(1, 3, 2), temperature=700, pressure=150,
        ),
    )
- turns:
  - 'Request: Could I have the harmonic frequencies of formaldehyde?'
  reply: report(frequencies(molecule("formaldehyde")))
- turns:
  - |-
    Current study:
    report(frequencies(molecule("formaldehyde")))
    Request: Lovely. Same thing with both hydrogens deuterated, instead.
  reply: report(frequencies(set_isotope(molecule("formaldehyde"), "D", every=True)))
- turns:
  - |-
    Current study:
    method(solvent="water")
    report(solvation_energy(molecule("methanol")))
    Request: And if the solvent were mesitylene rather than water?
  reply: |-
    method(solvent="mesitylene")
    report(solvation_energy(molecule("methanol")))
- turns:
  - |-
    Current study:
    report(orbital_cube(molecule("butadiene"), orbital="HOMO"))
    Request: oops, I meant the empty one just above it
  reply: report(orbital_cube(molecule("butadiene"), orbital="LUMO"))
- turns:
  - |-
    Current study:
    report(dipole(molecule(["fluoromethane", "chloromethane"])))
    Request: Throw in CH3Br as well and sort them, biggest first.
  reply: report(ranked(dipole(molecule(["fluoromethane", "chloromethane", "CH3Br"])), descending=True))
- turns:
  - |-
    Current study:
    energies = energy(
        set_distance(molecule("carbon monoxide"), [1.05, 1.1, 1.15]),
    )
    report(energies)
    report(equilibrium_distance(energies))
    Request: Still going down at the end. Add 1.20 and 1.25.
  reply: |-
    energies = energy(
        set_distance(molecule("carbon monoxide"), [1.05, 1.1, 1.15, 1.20, 1.25]),
    )
    report(energies)
    report(equilibrium_distance(energies))
- turns:
  - |-
    Current study:
    method(functional="PBE")
    report(inversion_barrier(molecule("ammonia")))
    Request: Please repeat with B3LYP instead, and express it in wavenumbers.
  reply: |-
    method(functional="B3LYP")
    report(inversion_barrier(molecule("ammonia")), unit="cm-1")
- turns:
  - 'Request: Run 200 fs of MD on water.xyz at 300 K.'
  reply: report(molecular_dynamics(structure("water.xyz"), temperature=300, duration=200))
- turns:
  - |-
    Current study:
    report(
        molecular_dynamics(
            structure("water.xyz"), temperature=300.0, duration=200.0,
        ),
    )
    Request: Twice as long, same temperature.
  reply: report(molecular_dynamics(structure("water.xyz"), temperature=300.0, duration=400.0))
- turns:
  - |-
    Current study:
    report(atomic_charges(molecule("pyridine")))
    Request: Now stick a proton on it and give me the charges of that instead.
  reply: report(atomic_charges(protonate(molecule("pyridine"))))
- turns:
  - 'Request: Rank the conformers of glycine.'
  reply: report(conformer_ranking(molecule("glycine")))
- turns:
  - |-
    Current study:
    report(conformer_ranking(molecule("glycine")))
    Request: Biologists are asking, so put it in implicit water and give the populations at 310 K.
  reply: |-
    method(solvent="water")
    report(conformer_ranking(molecule("glycine"), temperature=310))
- turns:
  - |-
    Current study:
    report(relax(molecule("silylene", multiplicity=1)))
    Request: cheers, now do the triplet instead
  reply: report(relax(molecule("silylene", multiplicity=3)))
- turns:
  - |-
    Current study:
    report(entropy(molecule("propane"), temperature=400.0))
    Request: I'll need Cp too, at that temperature.
  reply: |-
    report(entropy(molecule("propane"), temperature=400.0))
    report(heat_capacity(molecule("propane"), temperature=400.0))
- turns:
  - 'Request: Scrap that bond, it''s the C-O I care about.'
  reply: ask("Which molecule is the C-O bond in, and what would you like to know about it?")
- turns:
  - |-
    Request: Scrap that bond, it's the C-O I care about.
    Request: 1
  reply: ask("Which molecule do you mean, and do you want its C-O bond length or dissociation energy?")
- turns:
  - |-
    Current study:
    report(gap(molecule(["benzene", "naphthalene", "azulene", "styrene"])))
    Request: Only keep the ones under 4 eV.
  reply: report(within(gap(molecule(["benzene", "naphthalene", "azulene", "styrene"])), below="4 eV"))
- turns:
  - 'Request: IR spectrum of acetonitrile, if you would.'
  reply: report(ir_spectrum(molecule("acetonitrile")))
- turns:
  - |-
    Current study:
    report(ir_spectrum(molecule("acetonitrile")))
    Request: The lines are too fat to compare with ours. Make them 8 cm-1 wide.
  reply: report(ir_spectrum(molecule("acetonitrile"), line_width=8))
- turns:
  - 'Request: My coumarin sample glows under the lamp. At what wavelength should I expect it to emit?'
  reply: ask("Emission needs excited states, which cannot be calculated here; would coumarin's HOMO-LUMO gap help instead?")
- turns:
  - 'Request: 13C shifts for ethyl acetate vs TMS, asap'
  reply: ask("BigDFT cannot compute NMR shifts; would another property of ethyl acetate, such as its IR spectrum, help?")
- turns:
  - 'Request: We''ve just had a 532 nm laser installed, so could you predict the Raman spectrum of carbon tetrachloride for the calibration?'
  reply: ask("Raman spectra are not available; would the harmonic frequencies of carbon tetrachloride do instead?")
- turns:
  - 'Request: Atomisation energy of N2 at CCSD(T)/cc-pVTZ, for the benchmark table.'
  reply: ask("BigDFT has neither CCSD(T) nor Gaussian basis sets; would a DFT atomisation energy of N2 do?")
- turns:
  - 'Request: All our kinetics were measured in DMSO, so I need the solvation energy of nitromethane in that.'
  reply: ask("DMSO is not available as a solvent; would water, ethanol or mesitylene do?")
- turns:
  - 'Request: Could you run the frequencies on the compound we talked about on Tuesday?'
  reply: ask("Which compound do you mean?")
- turns:
  - 'Request: Optimise neutral water as a doublet.'
  reply: ask("Neutral water has an even number of electrons and cannot be a doublet; do you mean the singlet, the triplet or an ion?")
- turns:
  - 'Request: Geometry and orbital levels of [Fe(H2O)6]2+, whenever you get a moment.'
  reply: ask("Do you have a starting structure file for [Fe(H2O)6]2+, and which spin state do you want?")
- turns:
  - 'Request: What would the viscosity of liquid ethanol be at 280 K? I suppose you can get it from dynamics.'
  reply: ask("A liquid's viscosity is beyond the dynamics available here; would a short run on one ethanol molecule at 280 K be of use?")
- turns:
  - 'Request: I''d like the activation barrier for turning acetaldehyde into the product.'
  reply: ask("Which product should acetaldehyde turn into?")
- turns:
  - 'Request: Give me the dipole of methanol in the gas phase, strictly no solvent, with the implicit water model switched on.'
  reply: ask("Do you want the dipole in the gas phase or in implicit water?")
- turns:
  - 'Request: Stretch the bond in F2 to the length Marta measured and tell me the energy.'
  reply: ask("What F-F bond length did Marta measure?")
- turns:
  - 'Request: Reaction enthalpy for methane + O2 -> ammonia + water, nothing else in or out.'
  reply: ask("That cannot balance, since carbon is only on the left and nitrogen only on the right; which reaction do you mean?")
- turns:
  - 'Request: Screen our candidate molecules and tell me which is best.'
  reply: ask("Which molecules are the candidates, and which property decides the best?")
- turns:
  - 'Request: Heat capacity of ethylene at -50 K please'
  reply: ask("-50 K is below absolute zero; do you mean -50 °C (223.15 K) or 50 K?")
- turns:
  - 'Request: How fast does OH pull a hydrogen off methane at 220 K? I need the rate constant with tunnelling, for our atmospheric model.'
  reply: ask("Rate constants with tunnelling are not available; would the reaction enthalpy of OH + methane at 220 K help instead?")
- turns:
  - 'Request: Morning! Hope the move went OK. We grow germanium on sapphire and my student keeps quoting a cell parameter off some wiki, which makes me nervous. Could you work out the equilibrium lattice constant of bulk Ge with PBE? No rush, group meeting isn''t until the 14th.'
  reply: |-
    method(functional="PBE")
    report(lattice_constant(crystal("Ge")))
- turns:
  - 'Request: So referee 2 has struck again. Our positron lifetime data are apparently not enough and they want a number from theory. What I need is the vacancy formation energy in aluminium, in a 2x2x2 supercell, with the neighbours allowed to relax. In eV please, since that''s what the rest of Table 3 uses.'
  reply: report(vacancy_energy(supercell(crystal("aluminium"), size=(2, 2, 2)), relax=True), unit="eV")
- turns:
  - 'Request: Dear colleague, I am writing from the surface chemistry group, where we have been recording desorption traces for some 6 months. For the interpretation it would be most helpful to know the adsorption energy of CO on the top site of Al(111), for a 2x2 slab of 3 layers. I would be grateful to have it in kJ/mol. With kind regards, Annelies'
  reply: report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site="top"), unit="kJ/mol")
- turns:
  - 'Request: Before she left, Priya put her last structure in data/slab.xyz, and honestly nobody knows whether she ever finished optimising it. Don''t move anything, I''d like to see it just as she left it. Can you just tell me the forces on the atoms? Then I''ll decide what to do.'
  reply: report(forces(structure("data/slab.xyz")))
- turns:
  - 'Request: ok so i''m fitting a toy force field (long story, TIP3P let me down) and need one reference point. the two waters are in "my dimer.xyz". could you get me the binding energy at exactly that geometry, PBE with D3, kcal/mol? cheers, coffee''s on me'
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- turns:
  - 'Request: I''m teaching the solid state course this term, 120 students, heaven help me. Last year I showed them GaAs from a scanned textbook figure and it was unreadable. This time I''d like a band structure of silicon that we computed ourselves. Plain LDA is fine, I''ll explain to them why it comes out wrong.'
  reply: |-
    method(functional="LDA")
    report(band_structure(crystal("silicon")))
- turns:
  - 'Request: We had an argument at lunch about why our smoke particles always come out as little cubes, and I said I''d settle it with numbers. Would you compute the surface energy of MgO for the (100) and the (110) face? J/m^2 if you can, so that the ceramics people will believe me.'
  reply: report(surface_energy(crystal("MgO"), miller=[(1, 0, 0), (1, 1, 0)]), unit="J/m^2")
- turns:
  - 'Request: Hi, it''s Tomasz from the high pressure lab. Our neon loading failed again, so I have a free afternoon for the proposal. One number is missing from it, the bulk modulus of diamond. Could you get that from an equation of state with a 6x6x6 k-point mesh? You can use 2 nodes of our allocation.'
  reply: |-
    method(kpoints=(6, 6, 6))
    report(equation_of_state(crystal("diamond")))
- turns:
  - 'Request: Sorry to bother you again, I''m the new rotation student. My supervisor says I should stop drawing things in ChemDraw and trusting the angles. Could you please optimise hydrogen sulfide with B3LYP and send me the bond lengths and the angle? I did ammonia in a class once but that''s all my experience.'
  reply: |-
    method(functional="B3LYP")
    report(relax(molecule("hydrogen sulfide")))
- turns:
  - 'Request: We''re setting up a Stark deflection experiment, with the beam seeded in argon at 3 bar, and I have to estimate how far the molecules will swing. The species is acetonitrile. Please relax it first and then give me the dipole moment, with PBE0 throughout. Thanks a million.'
  reply: |-
    method(functional="PBE0")
    report(dipole(relax(molecule("acetonitrile"))))
- turns:
  - 'Request: I know, I know, Kohn-Sham levels aren''t the real thing, you''ve told me 100 times. But I only want a trend for one slide. Give me the HOMO-LUMO gaps of benzene, naphthalene and anthracene in eV and I promise not to overinterpret them.'
  reply: report(gap(molecule(["benzene", "naphthalene", "anthracene"])), unit="eV")
- turns:
  - 'Request: Back in 1994 I did all this in Gaussian and never had to think about grids, so bear with an old man. Before we start anything serious I want to see that the total energy of carbon monoxide is converged. Try hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stop once it has settled to within 1 mHa.'
  reply: report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: For the introduction of my thesis I want to show the famous overbinding with my own numbers rather than just citing it. My officemate already used O2 for hers, so let''s do something else. Could I have the atomization energy of methane with LDA, PBE and BLYP, in kcal/mol? Submission is in 5 weeks, argh.'
  reply: |-
    method(functional=["LDA", "PBE", "BLYP"])
    report(atomization_energy(molecule("methane")), unit="kcal/mol")
- turns:
  - 'Request: Our crystals out of toluene show the rings packed face to face, and I''d like a feel for what that is worth in the simplest model. Take two benzenes stacked at 3.4, 3.7, 4.0 and 4.3 angstrom and give me the binding energy at each. Do put the D3 correction on, otherwise I gather it''s pointless.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.7, 4.0, 4.3])))
- turns:
  - 'Request: Hey, a question came up in my tutorial and I bluffed, so now I need to check. We''d been talking about butane and somebody asked about the C2H6O isomers. Optimise ethanol and dimethyl ether and tell me how far the ether''s energy lies above the alcohol''s, in kJ/mol. Just electronic energies, nothing thermal.'
  reply: report(energy(relax(molecule("dimethyl ether"))) - energy(relax(molecule("ethanol"))), unit="kJ/mol")
- turns:
  - 'Request: The cluster was reinstalled over the weekend and the admins swear that nothing has changed. I don''t believe them. As a sanity check, would you run a single point energy of formaldehyde with BLYP at hgrid 0.35? One node and 20 minutes should be plenty, and I''ll compare it with my notebook.'
  reply: |-
    method(functional="BLYP", hgrid=0.35)
    report(energy(molecule("formaldehyde")))
- turns:
  - 'Request: How hard is it to squeeze bulk MgO uniformly? I''m after the usual number in GPa.'
  reply: report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))
- turns:
  - 'Request: What''s the least energy an electron needs to escape into vacuum through the (100) face of aluminium?'
  reply: report(work_function(surface(crystal("aluminium"), miller=(1, 0, 0))))
- turns:
  - 'Request: Left to itself, how long does the edge of the cubic cell of rock salt NaCl want to be?'
  reply: report(lattice_constant(crystal("NaCl", lattice="rocksalt")))
- turns:
  - 'Request: I wonder how strongly one water molecule sticks when it lands on top of a magnesium of MgO(100). A 2x2 patch, two layers deep, will do.'
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 2)), "water", site="Mg top"))
- turns:
  - 'Request: Tell me what it costs to swap one atom of a 2x2x2 silicon supercell for germanium.'
  reply: report(substitution_energy(supercell(crystal("silicon"), size=(2, 2, 2)), "Ge"))
- turns:
  - 'Request: In "my dimer.xyz", does one water end up with some of the other''s electrons? How much per molecule?'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - 'Request: In crystalline diamond, how far above the top of the valence band do the conduction states begin?'
  reply: report(band_gap(crystal("diamond")))
- turns:
  - 'Request: Let the atoms in water.xyz settle until nothing is pulling on them, and show me where they end up.'
  reply: report(relax(structure("water.xyz")))
- turns:
  - 'Request: How lopsided is the charge in chloromethane? In debye, if you would.'
  reply: report(dipole(molecule("chloromethane")))
- turns:
  - 'Request: Suppose I tore an ethylene molecule completely apart into six free atoms. How much energy would I have to put in?'
  reply: report(atomization_energy(molecule("ethylene")))
- turns:
  - 'Request: Just how bent is SO2 when it''s sitting at its minimum?'
  reply: report(relax(molecule("SO2")))
- turns:
  - 'Request: For pyridine, what''s the spacing between the last filled level and the first empty one?'
  reply: report(gap(molecule("pyridine")))
- turns:
  - 'Request: What does it take to knock one electron out of ammonia, so fast that the nuclei have no time to move?'
  reply: report(ionisation_energy(molecule("ammonia")))
- turns:
  - 'Request: How far apart do the two nuclei in F2 like to sit, according to LDA and according to PBE0?'
  reply: |-
    method(functional=["LDA", "PBE0"])
    report(relax(molecule("F2")))
- turns:
  - 'Request: Of HF, HCl and HBr, which one is the most polar?'
  reply: report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))
- turns:
  - 'Request: Do two methanes hold on to each other at all with their centres 3.8 Å apart, and by how much? Use D3.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer(molecule("methane"), distance=3.8)))
- turns:
  - 'Request: O vacancy Ef, MgO 2x2x2, singlet'
  reply: report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2), multiplicity=1), element="O"))
- turns:
  - 'Request: Al(111) surf. energy, 5 layers'
  reply: report(surface_energy(crystal("Al"), miller=(1, 1, 1), layers=5))
- turns:
  - 'Request: Eads H / Al(100) 2x2x4, bridge'
  reply: report(adsorption_energy(surface(crystal("Al"), miller=(1, 0, 0), size=(2, 2, 4)), "H", site="bridge"))
- turns:
  - 'Request: water.xyz -> HOMO cube'
  reply: report(orbital_cube(structure("water.xyz"), orbital="HOMO"))
- turns:
  - 'Request: relax data/slab.xyz, Mg frozen'
  reply: report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))
- turns:
  - 'Request: furan H-L gap, PBE vs BLYP'
  reply: |-
    method(functional=["PBE", "BLYP"])
    report(gap(molecule("furan")))
- turns:
  - 'Request: CO2 atomisation kJ/mol thx'
  reply: report(atomization_energy(molecule("CO2")), unit="kJ/mol")
- turns:
  - 'Request: N2 E(r): 1.0 1.05 1.1 1.15 1.2 Å'
  reply: report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))
- turns:
  - |-
    Current study:
    method(functional="PBE")
    report(equation_of_state(crystal("diamond Si")))
    Request: Looks a bit large to me. Put LDA next to it.
  reply: |-
    method(functional=["PBE", "LDA"])
    report(equation_of_state(crystal("diamond Si")))
- turns:
  - |-
    Current study:
    report(work_function(surface(crystal("fcc Al"), miller=(1, 1, 1))))
    Request: Oops, the sample is actually the (110) face.
  reply: report(work_function(surface(crystal("fcc Al"), miller=(1, 1, 0))))
- turns:
  - 'Request: I need the adsorption energy of CO on the Mg site of MgO(100), 2x2 with 3 layers.'
  reply: report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"))
- turns:
  - |-
    Request: I need the adsorption energy of CO on the Mg site of MgO(100), 2x2 with 3 layers.
    Request: the paper we're comparing with used LDA, so we'd better do the same
  reply: |-
    method(functional="LDA")
    report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"))
- turns:
  - |-
    Current study:
    report(
        adsorption_energy(
            surface(
                crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2),
                layers=3,
            ),
            site="O top", adsorbate=["CO", "Mg"],
        ),
    )
    Request: the paper we're comparing with used LDA, so we'd better do the same
  reply: |-
    method(functional="LDA")
    report(
        adsorption_energy(
            surface(
                crystal("rocksalt MgO"), miller=(1, 0, 0), size=(2, 2),
                layers=3,
            ),
            site="O top", adsorbate=["CO", "Mg"],
        ),
    )
- turns:
  - |-
    Current study:
    report(vacancy_energy(supercell(crystal("fcc Al"), size=(3, 3, 3))))
    Request: That'll take forever. Skip the relaxation.
  reply: report(vacancy_energy(supercell(crystal("fcc Al"), size=(3, 3, 3)), relax=False))
- turns:
  - |-
    Current study:
    report(band_gap(crystal("zincblende GaAs")))
    Request: nice, can I see the whole band structure as well
  reply: |-
    report(band_gap(crystal("zincblende GaAs")))
    report(band_structure(crystal("zincblende GaAs")))
- turns:
  - 'Request: Give me the net charge on each fragment of "my dimer.xyz".'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - |-
    Current study:
    report(fragment_charges(structure("my dimer.xyz")))
    Request: I would also like the bond order between them.
  reply: |-
    report(fragment_charges(structure("my dimer.xyz")))
    report(bond_orders(structure("my dimer.xyz")))
- turns:
  - |-
    Current study:
    method(kpoints=(4, 4, 4))
    report(energy(crystal("fcc Al")))
    Request: I don't trust that for a metal. Go to 10x10x10, with a smearing of 0.01 Ha.
  reply: |-
    method(kpoints=(10, 10, 10), smearing=0.01)
    report(energy(crystal("fcc Al")))
- turns:
  - |-
    Current study:
    report(dipole(molecule("formamide")))
    Request: Hmm, would you optimise the geometry before taking it?
  reply: report(dipole(relax(molecule("formamide"))))
- turns:
  - |-
    Current study:
    report(atomization_energy(molecule("ammonia")))
    Request: I'm an organic chemist, I only think in kcal/mol.
  reply: report(atomization_energy(molecule("ammonia")), unit="kcal/mol")
- turns:
  - |-
    Current study:
    report(relax(molecule("oxygen")))
    Request: Right, and the superoxide anion in its place?
  reply: report(relax(molecule("oxygen", charge=-1)))
- turns:
  - |-
    Current study:
    method(hgrid=[0.45, 0.4])
    report(energy(molecule("ethane")))
    Request: Still moving. Extend the series with 0.35 and 0.3.
  reply: |-
    method(hgrid=[0.45, 0.4, 0.35, 0.3])
    report(energy(molecule("ethane")))
- turns:
  - 'Request: Binding energy of two ethylenes stacked 3.8 angstrom apart, with D3.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))
- turns:
  - |-
    Current study:
    method(dispersion="d3")
    report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))
    Request: How does it come out with no dispersion correction? Just that one.
  reply: |-
    method(dispersion="none")
    report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))
- turns:
  - |-
    Current study:
    method(functional="BLYP")
    report(relax(molecule("methanol")))
    Request: My boss insists on B3LYP, so change that. Sorry!
  reply: |-
    method(functional="B3LYP")
    report(relax(molecule("methanol")))
- turns:
  - |-
    Current study:
    report(homo(molecule("phenol")), unit="eV")
    Request: Scrap that, it's the LUMO that matters here.
  reply: report(lumo(molecule("phenol")), unit="eV")
- turns:
  - 'Request: PBE always underestimates it, so please do the band gap of bulk silicon with PBE0.'
  reply: |-
    method(functional="PBE0")
    report(band_gap(crystal("silicon")))
- turns:
  - 'Request: We''ve got neutron beam time in March. Could you send the phonon dispersion of MgO along Gamma-X beforehand?'
  reply: python()
- turns:
  - 'Request: bcc iron, lattice constant and bulk modulus'
  reply: report(equation_of_state(crystal("iron", lattice="bcc")))
- turns:
  - 'Request: How strongly does it adsorb on Al(111)?'
  reply: ask("Which molecule or atom should adsorb on Al(111)?")
- turns:
  - 'Request: Dope a 2x2x2 silicon supercell and tell me what the substitution costs.'
  reply: ask("Which element should replace the silicon atom?")
- turns:
  - 'Request: Please optimise all the atomic positions in data/slab.xyz, but make sure none of the atoms moves.'
  reply: ask("Optimising moves the atoms; do you want them relaxed, or the energy and forces with them left in place?")
- turns:
  - 'Request: For the photoemission paper I''d like G0W0 quasiparticle bands of diamond.'
  reply: ask("BigDFT cannot do G0W0; would the Kohn-Sham band structure of diamond do instead?")
- turns:
  - 'Request: Starting from water.xyz, fill a box and get me the density of the liquid at room temperature.'
  reply: ask("A liquid's density needs constant-pressure dynamics, which is not available; would a short run on water.xyz itself be of use?")
- turns:
  - 'Request: Could you benchmark the ammonia dimer binding energy at CCSD(T)/aug-cc-pVTZ?'
  reply: ask("BigDFT has neither CCSD(T) nor Gaussian basis sets; would a DFT binding energy of the ammonia dimer do?")
- turns:
  - 'Request: At what wavelength does naphthalene fluoresce? My sample glows faintly under the lamp.'
  reply: ask("Fluorescence needs excited states, which cannot be calculated here; would naphthalene's HOMO-LUMO gap help instead?")
- turns:
  - 'Request: dipole of acetone in DMSO pls'
  reply: ask("DMSO is not available as a solvent; would water, ethanol, mesitylene or the gas phase do?")
- turns:
  - 'Request: I''d like the optimised geometry of neutral methane as a doublet.'
  reply: ask("Neutral methane has an even number of electrons and cannot be a doublet; do you mean the singlet, the cation or the methyl radical?")
- turns:
  - 'Request: Hi! Just the HOMO-LUMO gap with PBE, on a fine grid, by tomorrow if at all possible.'
  reply: ask("Which molecule do you want the HOMO-LUMO gap of?")
- turns:
  - 'Request: There''s a stray peak in my proton spectrum. What chemical shifts would you predict for ethyl acetate?'
  reply: ask("BigDFT cannot compute NMR shifts; would another property of ethyl acetate, such as its IR spectrum, help?")
- turns:
  - 'Request: Optimise [Fe(H2O)6]2+ and tell me the Fe-O distances.'
  reply: ask("Do you have a starting structure file for [Fe(H2O)6]2+, and which spin state do you want?")
- turns:
  - 'Request: Stretch the bond in HCl to the length we talked about and give me the energy there.'
  reply: ask("What H-Cl bond length do you want?")
- turns:
  - 'Request: Morning! Hope the move went well. I''m rewriting the p-chem lab handout, and the students always complain that the benzene example is too big to follow, so I''m switching to something smaller. Could you get me the standard entropy of gaseous sulfur dioxide at 350 K? In J/mol/K please, or they''ll panic.'
  - report(entropy(molecule("sulfur dioxide"), temperature=350), unit="J/mol/K")
  - |-
    The script leaves out “benzene”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(entropy(molecule("sulfur dioxide"), temperature=350), unit="J/mol/K")
- turns:
  - 'Request: So our reactor guy insists the shift stage is thermodynamically dead above a certain point, and we''ve argued about it for 3 weeks now. We run over a copper catalyst, but forget that, I only care about the gas. What''s the free energy change for CO + H2O -> CO2 + H2 at 500 K and at 900 K? kJ/mol.'
  - report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=[500, 900]), unit="kJ/mol")
  - |-
    The script leaves out “copper”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=[500, 900]), unit="kJ/mol")
- turns:
  - 'Request: Dear Dr Okafor, I am a second-year student in the matrix isolation group. We see an unassigned band near 1767 cm-1 in our argon matrices and my supervisor suspects formic acid. Would you be so kind as to compute the infrared spectrum of formic acid with the BLYP functional? Many thanks in advance.'
  - |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formic acid")))
  - |-
    The script leaves out “1767 cm-1”, “argon”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formic acid")))
- turns:
  - 'Request: We''ve got beamtime next month and I have to choose the photon range. Last time, with acetone, we started too high and missed the onset completely, which was embarrassing. This time the sample is furan. Could you give me its adiabatic ionisation energy in eV?'
  - report(ionisation_energy(molecule("furan"), relax=True), unit="eV")
  - |-
    The script leaves out “acetone”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(ionisation_energy(molecule("furan"), relax=True), unit="eV")
- turns:
  - 'Request: I was telling the group about the old methylene controversy over lunch and nobody believed that theory won that one. The classic papers used CI, but I''m curious how plain PBE does. Please get the singlet-triplet splitting of CH2, letting each state find its own geometry, in kcal/mol.'
  - |-
    method(functional="PBE")
    report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")
  - |-
    The script leaves out “CI”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="PBE")
    report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")
- turns:
  - 'Request: I''m giving the departmental talk on Friday and slide 14 is a wall of text. A picture would save it. The pyrrole one you made last year looked great, so could you optimise pyridine and send me a cube file of its LUMO? I''ll do the rendering myself.'
  - report(orbital_cube(relax(molecule("pyridine")), orbital="LUMO"))
  - |-
    The script leaves out “pyrrole”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(orbital_cube(relax(molecule("pyridine")), orbital="LUMO"))
- turns:
  - 'Request: Been fighting with a force field all week. The charges I inherited came out of some AM1 script a postdoc wrote in 2011, and I don''t trust them as far as I can throw them. As a sanity check, would you get me Mulliken charges for acetonitrile? Nothing fancy.'
  - report(atomic_charges(molecule("acetonitrile")))
  - |-
    The script leaves out “force field”, “AM1”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(atomic_charges(molecule("acetonitrile")))
- turns:
  - |-
    Request: Been fighting with a force field all week. The charges I inherited came out of some AM1 script a postdoc wrote in 2011, and I don't trust them as far as I can throw them. As a sanity check, would you get me Mulliken charges for acetonitrile? Nothing fancy.
    Request: 1
  reply: report(atomic_charges(molecule("acetonitrile")))
- turns:
  - 'Request: Our microwave spectrum of 1-propanol is a forest, and we suspect several rotamers survive the expansion in neon. It would help enormously to know what''s in the nozzle to begin with. Could you rank the 4 lowest conformers and give me their populations at 320 K?'
  - report(conformer_ranking(molecule("1-propanol"), count=4, temperature=320))
  - |-
    The script leaves out “neon”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(conformer_ranking(molecule("1-propanol"), count=4, temperature=320))
- turns:
  - 'Request: For the problem set I want the students to fit a Morse curve by themselves, rather than copy the H2 one out of the book like every year. Would you generate the data? Energies of hydrogen fluoride at bond lengths of 0.8, 0.9, 1.0, 1.1 and 1.3 angstrom. Just the raw points, they do the rest.'
  - report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.3])))
  - |-
    The script leaves out “H2”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.3])))
- turns:
  - 'Request: Funny thing came up in my viva rehearsal: I said phosphines keep their configuration and amines don''t, was asked for a number, and completely froze. I know the ammonia value by heart now. Could you compute the inversion barrier of PH3 for me, in kJ/mol, so it doesn''t happen again?'
  - report(inversion_barrier(molecule("PH3")), unit="kJ/mol")
  - |-
    The script leaves out “ammonia”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(inversion_barrier(molecule("PH3")), unit="kJ/mol")
- turns:
  - 'Request: We''re picking an additive for the electrolyte and the boss wants a shortlist by tomorrow. The lithium salt is already fixed, so that''s not the question. The candidates are acetonitrile, dimethyl carbonate, ethylene carbonate and tetrahydrofuran. Please calculate the HOMO energy of each and sort them from the lowest up.'
  - report(ranked(homo(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"]))))
  - |-
    The script leaves out “lithium”, “salt”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(ranked(homo(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"]))))
- turns:
  - 'Request: Greetings from the mass spec basement. We do chemical ionisation with isobutane, and one analyte is giving us far more signal than I expected. The tables are probably right, but I''d like an independent opinion. What do you get for the proton affinity of dimethylamine with B3LYP?'
  - |-
    method(functional="B3LYP")
    report(proton_affinity(molecule("dimethylamine")))
  - |-
    The script leaves out “isobutane”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="B3LYP")
    report(proton_affinity(molecule("dimethylamine")))
- turns:
  - 'Request: I''m tidying up a combustion mechanism with 212 reactions and one of the thermo entries looks like a typo from the eighties. I don''t need the whole mechanism redone, don''t worry. All I need is the O-O bond dissociation enthalpy of hydrogen peroxide, in kcal/mol, to see which source to believe.'
  - report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")
  - |-
    The script leaves out “212”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")
- turns:
  - 'Request: I need to know how many joules it takes to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K.'
  - report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")
  - |-
    The script leaves out “joules”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")
- turns:
  - 'Request: Morning! Hope the move went OK. We grow germanium on sapphire and my student keeps quoting a cell parameter off some wiki, which makes me nervous. Could you work out the equilibrium lattice constant of bulk Ge with PBE? No rush, group meeting isn''t until the 14th.'
  - |-
    method(functional="PBE")
    report(lattice_constant(crystal("Ge")))
  - |-
    The script leaves out “14”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="PBE")
    report(lattice_constant(crystal("Ge")))
- turns:
  - 'Request: Dear colleague, I am writing from the surface chemistry group, where we have been recording desorption traces for some 6 months. For the interpretation it would be most helpful to know the adsorption energy of CO on the top site of Al(111), for a 2x2 slab of 3 layers. I would be grateful to have it in kJ/mol. With kind regards, Annelies'
  - report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site="top"), unit="kJ/mol")
  - |-
    The script leaves out “6”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site="top"), unit="kJ/mol")
- turns:
  - 'Request: ok so i''m fitting a toy force field (long story, TIP3P let me down) and need one reference point. the two waters are in "my dimer.xyz". could you get me the binding energy at exactly that geometry, PBE with D3, kcal/mol? cheers, coffee''s on me'
  - |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
  - |-
    The script leaves out “force field”, “TIP3P”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- turns:
  - |-
    Request: ok so i'm fitting a toy force field (long story, TIP3P let me down) and need one reference point. the two waters are in "my dimer.xyz". could you get me the binding energy at exactly that geometry, PBE with D3, kcal/mol? cheers, coffee's on me
    Request: 1
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- turns:
  - 'Request: I''m teaching the solid state course this term, 120 students, heaven help me. Last year I showed them GaAs from a scanned textbook figure and it was unreadable. This time I''d like a band structure of silicon that we computed ourselves. Plain LDA is fine, I''ll explain to them why it comes out wrong.'
  - |-
    method(functional="LDA")
    report(band_structure(crystal("silicon")))
  - |-
    The script leaves out “120”, “GaAs”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="LDA")
    report(band_structure(crystal("silicon")))
- turns:
  - 'Request: Hi, it''s Tomasz from the high pressure lab. Our neon loading failed again, so I have a free afternoon for the proposal. One number is missing from it, the bulk modulus of diamond. Could you get that from an equation of state with a 6x6x6 k-point mesh? You can use 2 nodes of our allocation.'
  - |-
    method(kpoints=(6, 6, 6))
    report(equation_of_state(crystal("diamond")))
  - |-
    The script leaves out “neon”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(kpoints=(6, 6, 6))
    report(equation_of_state(crystal("diamond")))
- turns:
  - 'Request: Sorry to bother you again, I''m the new rotation student. My supervisor says I should stop drawing things in ChemDraw and trusting the angles. Could you please optimise hydrogen sulfide with B3LYP and send me the bond lengths and the angle? I did ammonia in a class once but that''s all my experience.'
  - |-
    method(functional="B3LYP")
    report(relax(molecule("hydrogen sulfide")))
  - |-
    The script leaves out “ammonia”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="B3LYP")
    report(relax(molecule("hydrogen sulfide")))
- turns:
  - 'Request: We''re setting up a Stark deflection experiment, with the beam seeded in argon at 3 bar, and I have to estimate how far the molecules will swing. The species is acetonitrile. Please relax it first and then give me the dipole moment, with PBE0 throughout. Thanks a million.'
  - |-
    method(functional="PBE0")
    report(dipole(relax(molecule("acetonitrile"))))
  - |-
    The script leaves out “argon”, “3 bar”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="PBE0")
    report(dipole(relax(molecule("acetonitrile"))))
- turns:
  - 'Request: I know, I know, Kohn-Sham levels aren''t the real thing, you''ve told me 100 times. But I only want a trend for one slide. Give me the HOMO-LUMO gaps of benzene, naphthalene and anthracene in eV and I promise not to overinterpret them.'
  - report(gap(molecule(["benzene", "naphthalene", "anthracene"])), unit="eV")
  - |-
    The script leaves out “100”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(gap(molecule(["benzene", "naphthalene", "anthracene"])), unit="eV")
- turns:
  - 'Request: Back in 1994 I did all this in Gaussian and never had to think about grids, so bear with an old man. Before we start anything serious I want to see that the total energy of carbon monoxide is converged. Try hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stop once it has settled to within 1 mHa.'
  - report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
  - |-
    The script leaves out “Gaussian”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: For the introduction of my thesis I want to show the famous overbinding with my own numbers rather than just citing it. My officemate already used O2 for hers, so let''s do something else. Could I have the atomization energy of methane with LDA, PBE and BLYP, in kcal/mol? Submission is in 5 weeks, argh.'
  - |-
    method(functional=["LDA", "PBE", "BLYP"])
    report(atomization_energy(molecule("methane")), unit="kcal/mol")
  - |-
    The script leaves out “O2”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional=["LDA", "PBE", "BLYP"])
    report(atomization_energy(molecule("methane")), unit="kcal/mol")
- turns:
  - 'Request: Hey, a question came up in my tutorial and I bluffed, so now I need to check. We''d been talking about butane and somebody asked about the C2H6O isomers. Optimise ethanol and dimethyl ether and tell me how far the ether''s energy lies above the alcohol''s, in kJ/mol. Just electronic energies, nothing thermal.'
  - report(energy(relax(molecule("dimethyl ether"))) - energy(relax(molecule("ethanol"))), unit="kJ/mol")
  - |-
    The script leaves out “butane”, “thermal”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(relax(molecule("dimethyl ether"))) - energy(relax(molecule("ethanol"))), unit="kJ/mol")
- turns:
  - |-
    Request: O vacancy Ef, MgO 2x2x2, singlet
    Request: 1
  reply: report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2), multiplicity=1), element="O"))
- turns:
  - |-
    Current study:
    report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"))
    Request: the paper we're comparing with used LDA, so we'd better do the same
  reply: |-
    method(functional="LDA")
    report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="Mg top"))
